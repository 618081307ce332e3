import { type Path, type Segment, WILDCARD } from "../../policies/model/property-path";
import { isList, isObject, type Value } from "../../policies/model/value";
import type { Comparison } from "./comparison";
import type { Reported } from "./reported-paths";

/** A tree of paths, in which all members of a list are one. */
interface Wanted {
  isWhole?: boolean;
  readonly parts: Map<Segment, Wanted>;
}

/** The paths of the scalars, unknowns and empty containers in a value. */
function* leavesOf(value: Value | undefined, path: Path = []): Generator<Path> {
  const parts = isList(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
  if (parts.length === 0 && path.length > 0) yield path;
  for (const [step, part] of parts) yield* leavesOf(part, [...path, step]);
}

function want(root: Wanted, path: Path): void {
  let node = root;
  for (const step of path) {
    const key = typeof step === "number" ? WILDCARD : step;
    const part = node.parts.get(key) ?? { parts: new Map() };
    node.parts.set(key, part);
    node = part;
  }
  node.isWhole = true;
}

function trimmed(value: Value, { isWhole, parts }: Wanted): Value {
  const members = parts.get(WILDCARD);
  if (isList(value) && members && !isWhole) return value.map((member) => trimmed(member, members));
  if (!isObject(value) || isWhole) return value;
  const fields = Object.entries(value).flatMap(([key, field = null]) => {
    const part = parts.get(key);
    return part ? [[key, trimmed(field, part)] as const] : [];
  });
  return Object.fromEntries(fields);
}

/** The outputs without the fields that Azure merely adds: those that neither the inputs nor the diff name. */
export function relevantOutputs({ outputs, old, next }: Comparison, reported: readonly Reported[]): Value {
  const wanted: Wanted = { parts: new Map() };
  for (const path of [...leavesOf(old.values), ...leavesOf(next.values)]) want(wanted, path);
  for (const { path } of reported) want(wanted, path);
  return trimmed(outputs, wanted);
}
