import { types } from "node:util";
import type { Secret } from "@pulumi/policy";
import { asset } from "@pulumi/pulumi";
import { HIDDEN_SECRET, isRecord, UNKNOWN_STRING } from "../model/raw-values";
import type { Encoding } from "../model/read-inputs";

export type RawInputs = Record<string, unknown>;

/** How the plugin protocol writes an unknown bool, number, string, array, asset, archive and object. */
const UNKNOWN_MARKERS: ReadonlySet<unknown> = new Set([
  "1c4a061d-8072-4f0a-a4cb-0ff528b18fe7",
  "3eeb2bf0-c639-47a8-9e75-3b44932eb421",
  UNKNOWN_STRING,
  "6a19a0b0-7e62-4c92-b797-7f8e31da9cc2",
  "030794c1-ac77-496b-92df-f27374a8bd58",
  "e48ece36-62e2-4504-bad9-02848725956a",
  "dd056dcd-154b-4c76-9bd3-c8f88648b5ff",
]);

/** The length rules out nearly every text before it is hashed. Only `pulumi policy analyze` hides secrets. */
const isUnknownText = (text: string): boolean =>
  (text.length === 36 && UNKNOWN_MARKERS.has(text)) || text === HIDDEN_SECRET;

export const isAsset = (raw: unknown): boolean => asset.Asset.isInstance(raw) || asset.Archive.isInstance(raw);

/** By the name of its class: a team's own pack may run on another copy of the SDK than the one that we would import. */
export const isSecret = (raw: unknown): raw is Secret =>
  typeof raw === "object" &&
  raw !== null &&
  (Object.getPrototypeOf(raw) as object | null)?.constructor.name === "Secret";

/** A secret of the same class as `model`, which is the class that the running SDK knows. */
export const secretLike = (model: Secret, content: unknown): Secret =>
  new (model.constructor as typeof Secret)(content);

/** An instance of a class that is not known here. It may be a secret whose class a bundler has renamed. */
export function isUnrecognised(raw: unknown): boolean {
  if (typeof raw !== "object" || raw === null || Array.isArray(raw)) return false;
  const prototype = Object.getPrototypeOf(raw) as object | null;
  const isPlain = prototype === null || Object.getPrototypeOf(prototype) === null;
  return !isPlain && !isSecret(raw) && !isAsset(raw);
}

function unwrapSecret(raw: unknown): { content: unknown } | undefined {
  if (isSecret(raw)) return { content: raw.value as unknown };
  return isUnrecognised(raw) ? { content: UNKNOWN_STRING } : undefined;
}

export const engineEncoding: Encoding = {
  unwrapSecret,
  isUnknown: (raw) => (typeof raw === "string" ? isUnknownText(raw) : typeof raw === "object" && isAsset(raw)),
};

/**
 * One property as it lies behind the SDK's proxies. Reading it through them would throw on an unknown and drop the
 * mark of a secret; they do not trap descriptors.
 */
const rawProperty = (props: object, key: string): unknown => Object.getOwnPropertyDescriptor(props, key)?.value;

function mapProperties(object: object, change: (raw: unknown) => unknown): RawInputs {
  const mapped: RawInputs = {};
  for (const key of Object.keys(object)) mapped[key] = change(rawProperty(object, key));
  return mapped;
}

/** A copy, free of proxies, whose lists and objects can be changed without touching the original. */
export function copyOf(raw: unknown): unknown {
  if (typeof raw !== "object" || raw === null || isAsset(raw) || isUnrecognised(raw)) return raw;
  if (isSecret(raw)) return secretLike(raw, copyOf(raw.value));
  const copy = mapProperties(raw, copyOf);
  return Array.isArray(raw) ? Object.values(copy) : copy;
}

/** The key under which each of the SDK's proxies gives the object behind it. */
const PROXY_TARGET = "__getSpecialProxyTarget";

/** The inputs, free of proxies. They may be the SDK's own object, so change only a copy. */
export function rawInputs(props: object): RawInputs {
  // Inputs that another policy's remediation has rebuilt are no proxy, but may hold proxies at any depth.
  if (!types.isProxy(props)) return mapProperties(props, copyOf);
  let inputs: unknown = props;
  while (types.isProxy(inputs)) inputs = (inputs as RawInputs)[PROXY_TARGET];
  // The key only saves time: an SDK without it is read through descriptors.
  return isRecord(inputs) ? inputs : mapProperties(props, (raw) => raw);
}

/** Makes the object behind the proxies equal to `inputs`, so that later policies still get it through them. */
export function writeRawInputs(props: object, inputs: RawInputs): void {
  for (const key of Object.keys(props)) if (!Object.hasOwn(inputs, key)) Reflect.deleteProperty(props, key);
  for (const [key, value] of Object.entries(inputs)) {
    Object.defineProperty(props, key, { value, enumerable: true, writable: true, configurable: true });
  }
}
