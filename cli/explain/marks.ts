import { memoise } from "../../policies/model/memoise";
import { PathTree } from "../../policies/model/path-tree";
import type { Path } from "../../policies/model/property-path";

/** A resource's secrets or defaults as a set. It is built once, since each of thousands of changes can ask. */
export const marked = memoise((paths: readonly Path[]) => PathTree.of(paths));
