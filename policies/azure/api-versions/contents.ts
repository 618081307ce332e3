// What a resource would lose in another API version, by Azure's type definitions.
import { apiVersionsOf } from "../../catalog/api-versions";
import { armVersionsOf, type Difference } from "../../catalog/arm-versions";
import { inputsOf } from "../../catalog/type-in-release";
import type { ApiVersion } from "../../model/api-version";
import type { Path } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import type { Value } from "../../model/value";
import { type Body, type BodyReading, readBody, type Setting } from "./read-body";
import { newestMajor } from "./subject";
import { apiVersionInUse, ownPinOf, type VersionUse } from "./uses";

/** What a use sets, of all that differs between versions. It holds no input value, so a stack rule may keep it. */
export interface Contents extends BodyReading {
  readonly version?: ApiVersion;
  /** The versions that the definitions describe. */
  readonly described: readonly string[];
}

/** The inputs that the generic resource sends to Azure. The others address the resource. */
const GENERIC_BODY = [
  "properties",
  "kind",
  "sku",
  "identity",
  "plan",
  "managedBy",
  "extendedLocation",
  "location",
  "tags",
];

function bodyOf(use: VersionUse, resource: Resource): Body {
  if (use.source === "template") return { syntax: "template", value: use.declaration ?? null };
  if (use.source === "generic") {
    return { syntax: "arm", value: Object.fromEntries(GENERIC_BODY.map((name) => [name, resource.get(name)])) };
  }
  return { syntax: "sdk", value: resource.inputs };
}

function read({ subject, version }: VersionUse, body: Body): Contents {
  const types = subject.armTypes.flatMap((armType) => armVersionsOf(armType) ?? []);
  const roots = types.flatMap((type) => type.body ?? []);
  return { version, described: types.flatMap(({ versions }) => versions), ...readBody(body, roots) };
}

export const contentsOf = (use: VersionUse, resource: Resource): Contents => read(use, bodyOf(use, resource));

/** The same, but it minds where the SDK's names are not Azure's. This loads the module's large table of inputs. */
export function thoroughContentsOf(use: VersionUse, resource: Resource): Contents {
  const body = bodyOf(use, resource);
  if (body.syntax !== "sdk") return read(use, body);
  const version = apiVersionsOf(resource.type.id)[newestMajor()]?.default;
  const shape = version && inputsOf(resource.type, newestMajor());
  return read(use, { ...body, sdk: shape && { shape, version: version.text } });
}

const isLost = ({ lacking }: Pick<Difference, "lacking">, from: ApiVersion | undefined, to: ApiVersion): boolean =>
  lacking.includes(to.text) && !(from && lacking.includes(from.text));

/** What the resource is known to lose in another version. */
export const lostIn = (target: ApiVersion, { settings, version }: Contents): Setting[] =>
  settings.filter((setting) => isLost(setting, version, target));

/** Whether another version is known to have all that the resource sets. False wherever that cannot be told. */
export function keepsAll(target: ApiVersion, { version, described, settings, hidden }: Contents): boolean {
  if (!version || !described.includes(version.text) || !described.includes(target.text)) return false;
  if (settings.some(({ lacking }) => lacking.includes(target.text))) return false;
  // The set grows while it is walked, and takes each object of a circle once.
  const possible = new Set(hidden);
  for (const difference of possible) {
    if (isLost(difference, version, target)) return false;
    if (difference.lacking.includes(version.text)) continue;
    for (const inner of difference.inner?.values() ?? []) possible.add(inner);
  }
  return true;
}

/** Whether the API version of a native resource is known not to have an input. */
export function versionLacks(resource: Resource, path: Path): boolean {
  const version = apiVersionInUse(resource);
  if (!version) return false;
  const value = path.reduceRight<Value>(
    (inner, step) => (typeof step === "string" ? { [step]: inner } : [inner]),
    true,
  );
  const { described, settings } = read(ownPinOf(resource.type, version), { syntax: "sdk", value });
  // The definitions lag Azure, so a version that they lack is taken to be like the last one of its sort before it.
  const like = described.findLast((text) => text <= version.text && text.length === version.text.length);
  return like !== undefined && settings.some(({ lacking }) => lacking.includes(like));
}
