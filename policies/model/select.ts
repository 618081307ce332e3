import { type Path, type PathLike, type Segment, toPath, WILDCARD } from "./property-path";
import { isList, isObject, UNKNOWN, type Value } from "./value";

/** A value and its place, with no wildcard left in the path. */
export interface Field<Content = Value> {
  readonly path: Path;
  readonly value: Content;
}

function childOf(parent: Value | undefined, step: Segment): Value | undefined {
  if (parent === UNKNOWN) return UNKNOWN;
  if (typeof step === "number") return isList(parent) ? (parent[step] ?? undefined) : undefined;
  return isObject(parent) && Object.hasOwn(parent, step) ? parent[step] : undefined;
}

/** The value at a path: `UNKNOWN` under an unknown parent, undefined where it is absent, null or under a wrong shape. */
export const valueAt = (root: Value | undefined, path: PathLike): Value | undefined =>
  toPath(path).reduce(childOf, root);

/** Every present value that a pattern reaches. Nothing is reached under an unknown parent. */
export function select(root: Value, pattern: PathLike): Field[] {
  const fields: Field[] = [];
  collect(root, toPath(pattern), [], fields);
  return fields;
}

function collect(value: Value, pattern: Path, path: Path, fields: Field[]): void {
  const wanted = pattern[path.length];
  if (wanted === undefined) fields.push({ path, value });
  if (wanted === undefined || value === UNKNOWN) return;
  for (const step of wanted === WILDCARD ? stepsOf(value) : [wanted]) {
    const child = childOf(value, step);
    if (child !== undefined) collect(child, pattern, [...path, step], fields);
  }
}

/** The unknown values that hide what a pattern would reach: at its end, or on the way there. */
export function unknownsAlong(root: Value, pattern: PathLike): Path[] {
  const steps = toPath(pattern);
  return steps
    .flatMap((_, at) => select(root, steps.slice(0, at + 1)))
    .flatMap(({ path, value }) => (value === UNKNOWN ? [path] : []));
}

function stepsOf(parent: Value): Iterable<Segment> {
  if (isList(parent)) return parent.keys();
  return isObject(parent) ? Object.keys(parent) : [];
}

/** The places, at any depth, of the strings and numbers that pass a test. */
export function scalarsWhere(root: Value, test: (value: string | number) => boolean): Path[] {
  const found: Path[] = [];
  const path: Segment[] = [];
  const visit = (value: Value | undefined, step?: Segment): void => {
    if (step !== undefined) path.push(step);
    if (isList(value)) value.forEach(visit);
    else if (isObject(value)) for (const key of Object.keys(value)) visit(value[key], key);
    else if ((typeof value === "string" || typeof value === "number") && test(value)) found.push([...path]);
    if (step !== undefined) path.pop();
  };
  visit(root);
  return found;
}
