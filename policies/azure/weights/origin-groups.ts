// A CDN endpoint's origins share traffic only within an origin group, which lists them by id.
import { groupBy } from "../../model/group-by";
import type { Resource } from "../../model/resource";
import { type Field, select } from "../../model/select";
import type { Value } from "../../model/value";
import { fieldOf, type WeightedMember } from "./members";

export const LISTED_ORIGINS = "origins[*].id";

const lowerCase = (text: Value | undefined): string | undefined =>
  typeof text === "string" ? text.toLowerCase() : undefined;

export const indexByName = (origins: readonly WeightedMember[]): Map<string, WeightedMember[]> =>
  groupBy(origins, (origin) => lowerCase(fieldOf(origin, origin.path.length > 0 ? "name" : "originName")));

/** The origins that these ids name. A group can list only origins of its own endpoint. */
export function originsNamed(
  ids: readonly Field[],
  byName: ReadonlyMap<string, readonly WeightedMember[]>,
): WeightedMember[] {
  const names = new Set(ids.flatMap(({ value }) => lowerCase(value)?.split("/").at(-1) ?? []));
  return [...names].flatMap((name) => byName.get(name)?.[0] ?? []);
}

export function inlineOriginGroups(endpoint: Resource, origins: readonly WeightedMember[]): WeightedMember[][] {
  const byName = indexByName(origins);
  return endpoint.known("originGroups[*]").map(({ value }) => originsNamed(select(value, LISTED_ORIGINS), byName));
}
