import { PathTree } from "../../policies/model/path-tree";
import { type Path, WILDCARD, withoutIndexes } from "../../policies/model/property-path";
import { isList, isObject, type Value } from "../../policies/model/value";
import type { Comparison } from "./comparison";
import type { Reported } from "./reported-paths";

/** The paths of the scalars, unknowns and empty containers in a value. */
function* leavesOf(value: Value | undefined, path: Path = []): Generator<Path> {
  const parts = isList(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
  if (parts.length === 0 && path.length > 0) yield path;
  for (const [step, part] of parts) yield* leavesOf(part, [...path, step]);
}

function trimmed(value: Value, { content: isWhole, below }: PathTree): Value {
  const members = below.get(WILDCARD);
  if (isList(value) && members && !isWhole) return value.map((member) => trimmed(member, members));
  if (!isObject(value) || isWhole) return value;
  const fields = Object.entries(value).flatMap(([key, field = null]) => {
    const part = below.get(key);
    return part ? [[key, trimmed(field, part)] as const] : [];
  });
  return Object.fromEntries(fields);
}

/** The outputs without the fields that Azure merely adds: those that neither the inputs nor the diff name. */
export function relevantOutputs({ outputs, old, next }: Comparison, reported: readonly Reported[]): Value {
  const wanted = [...leavesOf(old.values), ...leavesOf(next.values), ...reported.map(({ path }) => path)];
  return trimmed(outputs, PathTree.of(wanted.map(withoutIndexes)));
}
