// What the target has for a type.
import { entryAt } from "../catalog/history";
import { factsOf, resolveType } from "../facts/store";
import { type ApiVersion, inOrder, packageSpelling, parseApiVersion } from "../model/api-version";
import { memoise } from "../model/memoise";
import type { ResourceType } from "../model/type-token";
import type { Target } from "../../cli/upgrade/releases";

export interface Offer {
  /** The default type. */
  readonly type: ResourceType;
  readonly defaultVersion?: ApiVersion;
  /** Oldest first: the default, and those of local packages. */
  readonly versions: readonly ApiVersion[];
}

const offersOf = memoise<Target, Map<string, Offer | undefined>>(() => new Map());

/** Undefined where the target lacks the default token. */
export function offerOf(token: string, target: Target): Offer | undefined {
  const offers = offersOf(target);
  if (!offers.has(token)) offers.set(token, findOffer(resolveType(token, target.held), target));
  return offers.get(token);
}

function findOffer(type: ResourceType, target: Target): Offer | undefined {
  const entry = entryAt(type, target.held);
  if (!entry || isDroppedBy(target, type)) return undefined;
  const versions = [entry.defaultVersion ?? "", ...(entry.versions ?? [])].flatMap(
    (text) => parseApiVersion(text) ?? [],
  );
  return { type, defaultVersion: parseApiVersion(entry.defaultVersion ?? ""), versions: inOrder(versions) };
}

/** Whether a planned major drops a type that the newest release still has. */
export const isDroppedBy = ({ release: [major] }: Target, type: ResourceType): boolean =>
  factsOf("dropped-type", type).some((fact) => fact.major <= major);

export const localPackageOf = ({ type: { module, name, providerVersion } }: Offer, version: ApiVersion): ResourceType =>
  resolveType(`azure-native_${module}_${packageSpelling(version)}:${module}:${name}`, providerVersion);
