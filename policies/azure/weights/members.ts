import { isSpread } from "../../facts/inputs-read";
import type { Fact, Split } from "../../facts/schema";
import { factsOf } from "../../facts/store";
import { type Path, toPath, WILDCARD } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import { isList, isObject, isWord, UNKNOWN, type Value } from "../../model/value";

/** Older providers wrote this for "no weight". */
export const SENTINEL_WEIGHT = -1;

export const ZERO_IS_VALID = "A weight of 0 is valid.";

/** Only a number that the program wrote counts as a weight, 0 included. A provider's default counts as omitted. */
export type Weight = number | "omitted" | "unreadable";

/** One of the things that share traffic: an entry of a list or a map, or a whole resource. */
export interface WeightedMember {
  readonly resource: Resource;
  readonly fact: Fact<"weight">;
  /** Empty for a whole resource. */
  readonly path: Path;
  readonly weightPath: Path;
  readonly weight: Weight;
}

/** The members inside one list or map. */
export interface InlineGroup {
  readonly path: Path;
  readonly members: readonly WeightedMember[];
}

export function inlineGroups(resource: Resource, fact: Fact<"weight">): InlineGroup[] {
  if (isSpread(fact)) return [];
  const pattern = toPath(fact.path);
  const wildcardAt = pattern.lastIndexOf(WILDCARD);
  const field = pattern.slice(wildcardAt + 1);
  return resource.all(pattern.slice(0, wildcardAt)).map(({ path, value }) => {
    // Members with fields are in a list; bare weights are in a map.
    const steps = field.length > 0 ? isList(value) && [...value.keys()] : isObject(value) && Object.keys(value);
    return { path, members: (steps || []).map((step) => memberAt(resource, fact, [...path, step], field)) };
  });
}

/** The members in the resource's lists and maps, or the resource itself if it is a member. */
export const membersOf = (resource: Resource, fact: Fact<"weight">): readonly WeightedMember[] =>
  isSpread(fact)
    ? [memberAt(resource, fact, [], toPath(fact.path))]
    : inlineGroups(resource, fact).flatMap(({ members }) => members);

function memberAt(resource: Resource, fact: Fact<"weight">, path: Path, field: Path): WeightedMember {
  const weightPath = [...path, ...field];
  return { resource, fact, path, weightPath, weight: weightAt(resource, weightPath) };
}

function weightAt(resource: Resource, path: Path): Weight {
  if (resource.isIgnored(path) || !isObject(resource.get(path.slice(0, -1)))) return "unreadable";
  const value = resource.get(path);
  if (value === undefined || resource.isDefaulted(path)) return "omitted";
  return typeof value === "number" ? value : "unreadable";
}

/** The weights and routing modes that are unknown, and the weights that may be the classic provider's default. */
export function uncheckedWeightsOf(resource: Resource): Path[] {
  return factsOf("weight", resource.type).flatMap((fact) => {
    const mayBeDefaults = resource.type.provider === "azure" && !resource.marks && fact.split;
    const doubtful = mayBeDefaults ? resource.known(fact.path).filter(({ value }) => value === fact.default) : [];
    const mode = fact.split?.mode ? resource.unknown(fact.split.mode.input) : [];
    return [...resource.unknown(fact.path), ...mode, ...doubtful.map(({ path }) => path)];
  });
}

/** Whether the weight may be a secret, which no message shows. */
export const isSecret = ({ resource, weightPath }: WeightedMember): boolean => resource.mayBeSecret(weightPath);

export const fieldOf = ({ resource, path }: WeightedMember, field: string): Value | undefined =>
  resource.get([...path, field]);

/** Whether the resource that holds the mode is known to route by weight. */
export function routesByWeight(holder: Resource | undefined, { mode }: Split): boolean {
  if (!mode) return true;
  if (!holder || holder.isIgnored(mode.input)) return false;
  const value = holder.get(mode.input) ?? mode.default;
  return mode.is.some((word) => isWord(value, word));
}

/** Equal for members that compete for the same traffic. Undefined for one that takes none, or may take none. */
export function tierOf(member: WeightedMember): number | "unranked" | undefined {
  const { disabledBy, priority } = member.fact.split ?? {};
  const entry = member.resource.get(member.path);
  if (entry !== UNKNOWN && !isObject(entry)) return undefined;
  if (disabledBy) {
    const [field, off] = disabledBy;
    const state = fieldOf(member, field);
    const isOff = off === false ? state === false : isWord(state, off);
    if (state !== undefined && (isOff || typeof state !== typeof off)) return undefined;
  }
  const rank = priority && (fieldOf(member, "priority") ?? priority.default);
  if (rank === undefined) return "unranked";
  return typeof rank === "number" ? rank : undefined;
}
