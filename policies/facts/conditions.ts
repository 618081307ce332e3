import type { Condition } from "../catalog/curated/managed-fields/managed-field-fact";
import { type Path, toPath, WILDCARD } from "../model/property-path";
import type { Resource } from "../model/resource";
import type { Field } from "../model/select";
import { UNKNOWN } from "../model/value";

/** What a pattern reaches. Its wildcards stand for list members, so a map in their place is an odd shape. */
export const reached = (resource: Resource, pattern: Path): Field[] =>
  resource
    .all(pattern)
    .filter(({ path }) => pattern.every((step, at) => step !== WILDCARD || typeof path[at] === "number"));

/** The path of an input, in the same list member as `place`. */
export const near = (pattern: string, place: Path): Path =>
  toPath(pattern).map((step, at) => (step === WILDCARD ? (place[at] ?? step) : step));

export const allHold = (resource: Resource, conditions: readonly Condition[] = [], place: Path = []): boolean =>
  conditions.every(({ path, formerly = path, test }) => {
    const current = near(path, place);
    // Under an unknown parent, not even the presence of the input is known.
    if (resource.get(current.slice(0, -1)) === UNKNOWN) return false;
    return test(resource.get(current) ?? resource.get(near(formerly, place)));
  });

export const inputsOf = (conditions: readonly Condition[] = []): string[] =>
  conditions.flatMap(({ path, formerly }) => (formerly ? [path, formerly] : [path]));
