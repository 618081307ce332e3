import { forcesReplacement } from "../../policies/facts/replacement";
import { covers, formatPath, parsePath, type Path } from "../../policies/model/property-path";
import { SECRET_SIGNATURE, SIGNATURE } from "../../policies/model/raw-values";
import { isAutoNamed, pathInputsOf, type Properties, type Subject, writableOutputs } from "./provider-behaviour";

export interface PropertyChange {
  readonly path: Path;
  /** The key of the detailed diff. */
  readonly key: string;
  readonly kind: "add" | "delete" | "update";
  readonly replaces: boolean;
}

export interface Diff {
  readonly changes: readonly PropertyChange[];
  readonly deleteBeforeReplace: boolean;
}

const isContainer = (value: unknown): value is Properties => typeof value === "object" && value !== null;

/** The value inside any secret. */
export const revealed = (value: unknown): unknown =>
  isContainer(value) && value[SIGNATURE] === SECRET_SIGNATURE ? revealed(value.value) : (value ?? undefined);

/** Compares lists by position, and secrets and assets as wholes. */
function* differences(before: unknown, after: unknown, path: Path): Generator<Pick<PropertyChange, "path" | "kind">> {
  const [old, next] = [revealed(before), revealed(after)];
  if (old === next) return;
  if (!isContainer(old) || !isContainer(next) || Array.isArray(old) !== Array.isArray(next)) {
    yield { path, kind: old === undefined ? "add" : next === undefined ? "delete" : "update" };
    return;
  }
  const keys = [...new Set([...Object.keys(old), ...Object.keys(next)])].filter((key) => !key.startsWith("__"));
  const inner = keys.flatMap((key) => [
    ...differences(old[key], next[key], [...path, Array.isArray(old) ? Number(key) : key]),
  ]);
  if (inner.length > 0 && (old !== before || next !== after || SIGNATURE in old)) yield { path, kind: "update" };
  else yield* inner;
}

/** Neither provider minds how a location is spelt. */
const withPlainLocation = ({ location, ...others }: Properties): Properties => ({
  ...others,
  location: typeof location === "string" ? location.toLowerCase().replaceAll(" ", "") : location,
});

export interface DiffRequest {
  readonly oldInputs: Properties;
  readonly oldOutputs: Properties;
  readonly newInputs: Properties;
  readonly ignoreChanges: readonly string[];
}

/** azure-native compares the old inputs with the new ones. The classic provider compares its outputs with them. */
function changedPaths(subject: Subject, request: DiffRequest): Pick<PropertyChange, "path" | "kind">[] {
  const { oldInputs, oldOutputs, newInputs, ignoreChanges } = request;
  const usesOutputs = subject.type.provider === "azure" && Object.keys(oldOutputs).length > 0;
  const old = usesOutputs ? writableOutputs(subject, oldOutputs, { ...oldInputs, ...newInputs }) : oldInputs;
  // The engine has put the ignored values into the new inputs, but it takes them from the old inputs only.
  const ignored = usesOutputs
    ? ignoreChanges.map((text) => parsePath(text) ?? []).filter((path) => path.length > 0)
    : [];
  return [...differences(withPlainLocation(old), withPlainLocation(newInputs), [])].filter(
    ({ path }) => !ignored.some((pattern) => covers(pattern, path)),
  );
}

/** What an Azure provider's Diff answers. Both delete first unless they chose the name. */
export function diffOf(subject: Subject, request: DiffRequest): Diff {
  const names = pathInputsOf(subject.type);
  const changes = changedPaths(subject, request).map((change) => ({
    ...change,
    key: formatPath(change.path),
    replaces: names.includes(String(change.path[0])) || forcesReplacement(subject.type, change.path),
  }));
  return {
    changes,
    deleteBeforeReplace: changes.some(({ replaces }) => replaces) && !isAutoNamed(subject, request.oldInputs),
  };
}
