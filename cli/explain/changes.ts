import { memoise } from "../../policies/model/memoise";
import { PathTree } from "../../policies/model/path-tree";
import { formatPath, type Path, WILDCARD, withoutIndexes } from "../../policies/model/property-path";
import { valueAt } from "../../policies/model/select";
import { isList, isObject, UNKNOWN, type Value } from "../../policies/model/value";
import { differences, haveSameParts, holds, isBlank, isEqual, looksEqual, surelyDiffer } from "./compare";
import type { Comparison } from "./comparison";
import { type Reported, reportedIn } from "./reported-paths";

/** One changed property. */
export interface Change {
  readonly path: Path;
  readonly before: Value | undefined;
  readonly after: Value | undefined;
  /** What Azure last returned at this path. */
  readonly held: Value | undefined;
  /** What the program last sent, as far as state shows it. */
  readonly sent: Value | undefined;
  /** The program says what it last sent, and it is Azure that returned something else. */
  readonly drifted: boolean;
  /** The refresh of this preview found another value than state had. */
  readonly refreshed: boolean;
  readonly forcesReplacement: boolean;
}

/** The changed properties of an update or a replacement. Where the provider names none, the inputs are compared. */
export function changesIn(comparison: Comparison): Change[] {
  const { planned, old, next } = comparison;
  const named = reportedIn(planned.step);
  const reported: Reported[] =
    named.length > 0
      ? named
      : [...differences(old.values, next.values, [])].map((path) => ({ path, comparesInputs: true }));

  let returned: Value | undefined;
  const compared = new Set<string>();
  const changes = new Map<string, Change>();
  for (const each of reported) {
    const base = comparesOutputs(comparison, each) ? (returned ??= relevantOutputs(comparison, reported)) : old.values;
    const root = comparablePath(base, next.values, each.path);
    if (compared.has(formatPath(root))) continue;
    compared.add(formatPath(root));

    const paths = [...differences(valueAt(base, root), valueAt(next.values, root), root)];
    for (const path of paths.length > 0 ? paths : [root]) {
      if (changes.has(formatPath(path))) continue;
      changes.set(formatPath(path), changeAt(path, valueAt(base, path), each.replaces ?? false, comparison));
    }
  }
  // A classic refresh rewrites inputs in ways that the provider's own diff, which did not run here, would overlook.
  const hasNoise = named.length === 0 && planned.operation === "replace" && comparison.type.provider === "azure";
  return [...changes.values()].filter(({ drifted, refreshed }) => !hasNoise || !drifted || refreshed);
}

export function changeAt(
  path: Path,
  before: Value | undefined,
  forcesReplacement: boolean,
  comparison: Comparison,
): Change {
  const [sent, after] = [valueAt(comparison.sent, path), valueAt(comparison.next.values, path)] as const;
  // A secret hides no member that Azure has added beside it. Where it hides the whole output, the inputs still tell.
  const visible = before === UNKNOWN ? valueAt(comparison.old.values, path) : before;
  const drifted = isEqual(sent, after)
    ? !looksEqual(before, after)
    : looksEqual(sent, after) && surelyDiffer(visible, after);
  const held = valueAt(comparison.outputs, path);
  return { path, before, after, held, sent, drifted, refreshed: isRefreshed(path, comparison), forcesReplacement };
}

/** Without the fields that stand for "not set", which a read writes otherwise than a create. */
function withoutBlanks(value: Value | undefined): Value | undefined {
  if (isBlank(value)) return undefined;
  if (isList(value)) return value.map((member) => withoutBlanks(member) ?? null);
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).map(([key, field]) => [key, withoutBlanks(field)]))
    : value;
}

/** The values that the provider compares with the program's, before and after this preview's refresh. */
const aroundRefresh = memoise((comparison: Comparison): Value[] => {
  const { planned, type, stored, old, storedOutputs, outputs } = comparison;
  if (type.provider === "azure-native" || Object.keys(outputs).length === 0) return [stored.values, old.values];
  return [storedOutputs, outputs].map((side) =>
    relevantOutputs({ ...comparison, outputs: side }, reportedIn(planned.step)),
  );
});

function isRefreshed(path: Path, comparison: Comparison): boolean {
  if (!comparison.planned.stored) return false;
  const [was, is] = aroundRefresh(comparison).map((side) => withoutBlanks(valueAt(side, path)));
  return surelyDiffer(was, is);
}

/** azure-native compares old inputs with new ones. A bridged provider compares what the cloud returned with them. */
function comparesOutputs({ type, old, next, outputs }: Comparison, { path, comparesInputs }: Reported): boolean {
  if (comparesInputs || type.provider === "azure-native" || Object.keys(outputs).length === 0) return false;
  const [written, held] = [valueAt(old.values, path), valueAt(outputs, path)] as const;
  return looksEqual(written, valueAt(next.values, path)) || (held !== undefined && !holds(held, written));
}

/** The nearest path at or above a reported one that can be compared. It never reaches into a secret. */
function comparablePath(before: Value, after: Value, path: Path): Path {
  let [old, next]: (Value | undefined)[] = [before, after];
  for (const [at, step] of path.entries()) {
    if (at > 0 && !haveSameParts(old, next)) return path.slice(0, at);
    [old, next] = [valueAt(old, [step]), valueAt(next, [step])];
    if (old === undefined && next === undefined) return path.slice(0, Math.max(at, 1));
  }
  return path;
}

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
function relevantOutputs({ outputs, old, next }: Comparison, reported: readonly Reported[]): Value {
  const wanted = [...leavesOf(old.values), ...leavesOf(next.values), ...reported.map(({ path }) => path)];
  return trimmed(outputs, PathTree.of(wanted.map(withoutIndexes)));
}
