import { entry } from "./memoise";
import { type Path, type Segment } from "./property-path";

/** Content by property path. A look-up takes time in proportion to the path, and takes `*` for a plain key. */
export class PathTree<Content = true> {
  /** Set where a path ends. */
  content?: Content;
  readonly below = new Map<Segment, PathTree<Content>>();

  /** A set of paths. */
  static of(paths: readonly Path[]): PathTree {
    const root = new PathTree();
    for (const path of paths) root.grow(path).content = true;
    return root;
  }

  /** The node of a path, which is added if it is new. */
  grow(path: Path): PathTree<Content> {
    return path.reduce<PathTree<Content>>((node, step) => entry(node.below, step, () => new PathTree()), this);
  }

  /** The length of the shortest path in the tree that is this one or a parent of it. */
  depthAround(path: Path, depth = 0): number | undefined {
    if (this.content !== undefined) return depth;
    const step = path[depth];
    return step === undefined ? undefined : this.below.get(step)?.depthAround(path, depth + 1);
  }

  has(path: Path): boolean {
    return this.nodeAt(path)?.content !== undefined;
  }

  /** Whether the tree holds this path or a parent of it. */
  covers(path: Path): boolean {
    return this.depthAround(path) !== undefined;
  }

  /** Whether the tree holds this path, a parent of it or a path inside it. */
  overlaps(path: Path): boolean {
    return this.covers(path) || (this.nodeAt(path)?.below.size ?? 0) > 0;
  }

  private nodeAt(path: Path): PathTree<Content> | undefined {
    return path.reduce<PathTree<Content> | undefined>((node, step) => node?.below.get(step), this);
  }
}
