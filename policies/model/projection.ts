// Cuts values down to what some patterns reach, and the lists and objects on the way there.
import { entry } from "./memoise";
import { PathTree } from "./path-tree";
import { type Path, type Segment, WILDCARD } from "./property-path";
import { isList, isObject, type Value } from "./value";

/** A tree in which a named step also has what lies under the wildcard beside it, so that a walk follows one branch. */
export function projectionOf(patterns: readonly Path[]): PathTree {
  const tree = new PathTree();
  for (const [step] of patterns) {
    const rest = patterns.filter(([first]) => first === step || first === WILDCARD).map((each) => each.slice(1));
    if (step === undefined) tree.content = true;
    else entry(tree.below, step, () => projectionOf(rest));
  }
  return tree;
}

/** A member that no pattern reaches still holds its place in the list. */
const SHAPE_ONLY = new PathTree();

const branchOf = ({ below }: PathTree, step: Segment): PathTree | undefined => below.get(step) ?? below.get(WILDCARD);

/** A list member always keeps its name, by which a baseline recognises it. */
export function project(value: Value, tree: PathTree, isMember = false): Value {
  if (tree.content) return value;
  if (isList(value)) return value.map((member, index) => project(member, branchOf(tree, index) ?? SHAPE_ONLY, true));
  if (!isObject(value)) return value;
  const kept: Record<string, Value> = {};
  for (const key of Object.keys(value)) {
    const inner = branchOf(tree, key) ?? (isMember && key === "name" ? SHAPE_ONLY : undefined);
    const child = inner && value[key];
    if (inner && child !== undefined) kept[key] = project(child, inner);
  }
  return kept;
}
