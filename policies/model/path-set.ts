import type { Path, Segment } from "./property-path";

/** Paths without wildcards. A look-up takes time in proportion to the path, however many the set holds. */
export class PathSet {
  private endsHere = false;
  private readonly below = new Map<Segment, PathSet>();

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

  has(path: Path): boolean {
    return this.nodeAt(path)?.endsHere ?? false;
  }

  /** Whether the set holds this path or a parent of it. */
  covers(path: Path): boolean {
    return this.depthAround(path) !== undefined;
  }

  /** Whether the set holds this path, a parent of it or a path inside it. */
  overlaps(path: Path): boolean {
    return this.covers(path) || (this.nodeAt(path)?.below.size ?? 0) > 0;
  }

  private nodeAt(path: Path): PathSet | undefined {
    return path.reduce<PathSet | undefined>((node, step) => node?.below.get(step), this);
  }

  private child(step: Segment): PathSet {
    const child = this.below.get(step) ?? new PathSet();
    this.below.set(step, child);
    return child;
  }
}
