// What `--show-values` may print.
import { memoise } from "../../policies/model/memoise";
import { PathTree } from "../../policies/model/path-tree";
import { type Path, withoutIndexes } from "../../policies/model/property-path";
import { HIDDEN_SECRET, SIGNATURE } from "../../policies/model/raw-values";
import { readInputs } from "../../policies/model/read-inputs";
import { isList, isObject, UNKNOWN, type Value } from "../../policies/model/value";
import { isAsset, planEncoding } from "../input/stored-values";
import type { Change } from "./changes";
import type { PlannedResource } from "./read-plan";

/** As JSON. A side that is absent has no key. */
export interface ShownValues {
  readonly old?: unknown;
  readonly new?: unknown;
}

/**
 * What the plan marks as secret on any side, among inputs or outputs, before or after the refresh. A list member can be
 * plain at one index and secret at another, so all members count as one.
 */
const secretsOf = memoise(({ stored, step }: PlannedResource): PathTree => {
  const paths = [stored, step.oldState, step.newState].flatMap((state) => [
    ...readInputs(state?.inputs, planEncoding).secrets,
    ...readInputs(state?.outputs, planEncoding).secrets,
    ...(state?.additionalSecretOutputs ?? []).map((output) => [output]),
  ]);
  return PathTree.of(paths.map(withoutIndexes));
});

/** An asset can hold the text of a whole file. */
function shown(value: Value | undefined): unknown {
  if (value === UNKNOWN) return "[unknown]";
  if (isList(value)) return value.map(shown);
  if (!isObject(value)) return value;
  if (SIGNATURE in value) return isAsset(value) ? "[asset]" : "[reference]";
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, shown(field)]));
}

/** A value that is a secret, lies in one or holds one is hidden on both sides. */
export function valuesOf(
  { path, before, after }: Change,
  counterparts: readonly Path[],
  planned: PlannedResource,
): ShownValues {
  const isSecret = [path, ...counterparts].some((each) => secretsOf(planned).overlaps(withoutIndexes(each)));
  const side = (value: Value | undefined): unknown => (isSecret && value !== undefined ? HIDDEN_SECRET : shown(value));
  return { old: side(before), new: side(after) };
}

export const valueText = (value: unknown): string => (value === undefined ? "(not set)" : JSON.stringify(value));
