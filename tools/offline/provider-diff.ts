import { forcesReplacement } from "../../policies/facts/catalog/replacement";
import { formatPath, type Path } from "../../policies/model/property-path";
import { SECRET_SIGNATURE, SIGNATURE } from "../../policies/model/raw-values";
import { isAutoNamed, pathInputsOf, type Properties, type Subject } from "./provider-behaviour";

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

/** What an Azure provider's Diff answers. Both delete first unless they chose the name. */
export function diffOf(subject: Subject, oldInputs: Properties, newInputs: Properties): Diff {
  const names = pathInputsOf(subject.type);
  const changes = [...differences(withPlainLocation(oldInputs), withPlainLocation(newInputs), [])].map((change) => ({
    ...change,
    key: formatPath(change.path),
    replaces: names.includes(String(change.path[0])) || forcesReplacement(subject.type, change.path),
  }));
  return { changes, deleteBeforeReplace: changes.some(({ replaces }) => replaces) && !isAutoNamed(subject, oldInputs) };
}
