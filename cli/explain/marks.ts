import { PathSet } from "../../policies/model/path-set";
import type { Path } from "../../policies/model/property-path";

const sets = new WeakMap<readonly Path[], PathSet>();

/** A resource's secrets or defaults as a set. It is built once, since each of thousands of changes can ask. */
export function marked(paths: readonly Path[]): PathSet {
  const set = sets.get(paths) ?? PathSet.of(paths);
  sets.set(paths, set);
  return set;
}
