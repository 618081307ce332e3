import { type Shape, shapeBelow, type TypeShape } from "../../catalog/shapes";
import { type Path, type Segment, WILDCARD } from "../../model/property-path";
import { meantInput } from "./meant-input";

export const IGNORE_KINDS = [
  "unknown-input",
  "output-only",
  "missing-index",
  "needless-index",
  "unquoted-key",
  "past-scalar",
] as const;
export type IgnoreKind = (typeof IGNORE_KINDS)[number];

/** Every resource has these outputs, which no SDK class repeats. */
const COMMON_OUTPUTS = ["id", "urn"];

/** Why a path can match nothing. */
export interface Diagnosis {
  /** The first of its faults. */
  readonly fault: IgnoreKind;
  /** The index of the step that has this fault. */
  readonly at: number;
  /** A path that can match. Absent where the program meant an output. */
  readonly nearest?: Path;
  /** Whether `nearest` holds a name that only resembles the written one. */
  readonly isGuess: boolean;
  /** Whether the fault is a name that is no misspelling of a known input, so that a later release may have it. */
  readonly isUnknownName?: boolean;
}

/** One correction: `taken` steps of the written path give way to `steps`. */
interface Mend {
  readonly fault: IgnoreKind;
  readonly taken: number;
  readonly steps: Path;
  readonly isGuess?: boolean;
  readonly isUnknownName?: boolean;
}

/** Undefined for a path that some value of the type could match. */
export function diagnose(root: TypeShape, path: Path): Diagnosis | undefined {
  if (canMatch(root, path)) return undefined;
  const nearest: Segment[] = [];
  let first: Pick<Diagnosis, "fault" | "at" | "isUnknownName"> | undefined;
  let isGuess = false;
  let shape: Shape | undefined = root;

  for (let at = 0; shape && at < path.length;) {
    const rest = path.slice(at);
    if (canMatch(shape, rest)) {
      nearest.push(...rest);
      break;
    }
    const mend = mendFor(shape, rest, shape === root ? [...root.outputs, ...COMMON_OUTPUTS] : []);
    if (mend) first ??= { fault: mend.fault, at, isUnknownName: mend.isUnknownName };
    if (mend?.fault === "output-only") return { fault: mend.fault, at, isGuess };
    isGuess ||= mend?.isGuess ?? false;
    const steps = mend?.steps ?? rest.slice(0, 1);
    nearest.push(...steps);
    shape = steps.reduce<Shape | undefined>((outer, step) => outer && shapeBelow(outer, step), shape);
    at += mend?.taken ?? 1;
  }
  return first && { ...first, nearest: nearest.length > 0 ? nearest : undefined, isGuess };
}

/** Follows the engine: an index enters a list, a name enters an object or a map, and a wildcard enters any of them. */
function canMatch(root: Shape, path: Path): boolean {
  let shapes = new Set([root]);
  for (const [at, step] of path.entries()) {
    const below = [...shapes].flatMap((shape) => {
      if (shape.any || typeof step === "number") return shapeBelow(shape, step);
      if (step !== WILDCARD) return [shape.properties?.get(step)?.shape, shape.value];
      return [shape.member, shape.value, ...underWildcard(shape, path[at + 1])];
    });
    shapes = new Set(below.filter((shape) => shape !== undefined));
  }
  return shapes.size > 0;
}

/** In `pool[*].count` the wildcard is a stray index, not a search for a key named `count` in the pool's maps. */
function underWildcard({ properties }: Shape, next: Segment | undefined): Shape[] {
  const shapes = [...(properties?.values() ?? [])].map(({ shape }) => shape);
  return typeof next === "string" && properties?.has(next) ? shapes.filter(({ value }) => !value) : shapes;
}

/** Undefined where the first step of `rest` is right. */
function mendFor(shape: Shape, rest: Path, outputs: readonly string[]): Mend | undefined {
  const [step = WILDCARD] = rest;
  if (shapeBelow(shape, step)) return dottedKey(shape, rest);
  if (!shape.member && !shape.value && !shape.properties)
    return { fault: "past-scalar", taken: rest.length, steps: [] };

  if (typeof step === "number" || step === WILDCARD) {
    return { fault: "needless-index", taken: 1, steps: shape.value ? [String(step)] : [] };
  }
  const isDigits = /^\d{1,9}$/.test(step);
  if (shape.member && (isDigits || !shape.properties)) {
    return { fault: "missing-index", taken: isDigits ? 1 : 0, steps: [isDigits ? Number(step) : WILDCARD] };
  }
  // Terraform writes `block.0.name` where Pulumi has one object.
  if (isDigits) return { fault: "needless-index", taken: 1, steps: [] };
  // The native provider flattens most of ARM's `properties` envelopes.
  if (step === "properties" && rest.length > 1 && canMatch(shape, rest.slice(1, 2))) {
    return { fault: "unknown-input", taken: 1, steps: [] };
  }
  const meant = meantInput(shape, step, outputs);
  if (meant === "output") return { fault: "output-only", taken: 1, steps: [] };
  return {
    fault: "unknown-input",
    taken: meant ? 1 : rest.length,
    steps: meant?.path ?? [],
    isGuess: meant?.isGuess ?? true,
    isUnknownName: !meant?.isMisspelling,
  };
}

/** Names that follow a map key, where the map's values have no names inside, are the rest of that key. */
function dottedKey({ value, properties }: Shape, rest: Path): Mend | undefined {
  if (!value || properties || value.properties || value.value) return undefined;
  const end = rest.findIndex((step) => typeof step === "number" || step === WILDCARD);
  const parts = end < 0 ? rest : rest.slice(0, end);
  return parts.length > 1 ? { fault: "unquoted-key", taken: parts.length, steps: [parts.join(".")] } : undefined;
}
