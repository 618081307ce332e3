import type { Path, Step } from "./property-path";

/** Paths without wildcards. A look-up takes time in proportion to the path, however many the set holds. */
export class PathSet {
  private endsHere = false;
  private readonly below = new Map<Step, PathSet>();

  static of(paths: readonly Path[]): PathSet {
    const root = new PathSet();
    for (const path of paths) path.reduce((node, step) => node.child(step), root).endsHere = true;
    return root;
  }

  /** The length of the shortest path in the set that is this one or a parent of it. */
  depthAround(path: Path, depth = 0): number | undefined {
    if (this.endsHere) return depth;
    const step = path[depth];
    return step === undefined ? undefined : this.below.get(step)?.depthAround(path, depth + 1);
  }

  private child(step: Step): PathSet {
    const child = this.below.get(step) ?? new PathSet();
    this.below.set(step, child);
    return child;
  }
}
