import type { Fact } from "../../../policies/facts/schema";
import { factsOf } from "../../../policies/facts/store";
import { isSamePlace, type Path } from "../../../policies/model/property-path";
import type { InputMarks } from "../../../policies/model/read-inputs";
import { valueAt } from "../../../policies/model/select";
import type { ResourceType } from "../../../policies/model/type-token";
import { isList, isObject, type Value } from "../../../policies/model/value";
import { SENTINEL_WEIGHT } from "../../../policies/rules/weights/members";
import type { Change } from "../changes";
import { looksEqual } from "../compare";
import type { Comparison } from "../comparison";
import { marked } from "../marks";
import type { Classifier, Diagnosis } from "./cause";

const weightFactAt = (type: ResourceType, path: Path): Fact<"weight"> | undefined =>
  factsOf("weight", type).find((fact) => isSamePlace(fact.path, path));

const diagnosis = (explanation: string, cure: string): Diagnosis => ({
  cause: "default-or-sentinel",
  explanation,
  cure,
});

const isFilledIn = ({ defaults }: InputMarks, path: Path): boolean => marked(defaults).covers(path);

/** What providers and Azure write for "not set". */
function isBlank(value: Value | undefined): boolean {
  if (isList(value)) return value.length === 0;
  if (isObject(value)) return Object.values(value).every(isBlank);
  return value === undefined || value === null || value === false || value === "" || value === 0 || value === -1;
}

function providerDefault(
  { path, before, held, drifted }: Change,
  { planned, old, next }: Comparison,
): Diagnosis | undefined {
  if (!isFilledIn(next, path)) return undefined;
  if (isBlank(before ?? held)) {
    return diagnosis(
      "The provider fills in a default that state lacks, as after an upgrade or an import.",
      "Deploy once to store it, or set the input to the value that you want.",
    );
  }
  const isUpgraded = planned.step.oldState?.provider !== planned.state.provider;
  return isUpgraded && !drifted && isFilledIn(old, path) && looksEqual(before, valueAt(old.values, path))
    ? diagnosis(
        "The provider's default has changed, and the deployment applies the new one.",
        "To keep the old default, set the input to it.",
      )
    : undefined;
}

/** An omitted weight stands for its default, which need not be 0. */
function weight({ path, before, after }: Change, { type }: Comparison): Diagnosis | undefined {
  const unset = weightFactAt(type, path)?.default ?? 0;
  const effectOf = (value: Value | undefined): Value =>
    value === undefined || value === SENTINEL_WEIGHT ? unset : value;
  if (effectOf(before) !== effectOf(after)) return undefined;
  return diagnosis(
    "This weight moves between absent, a marker for absent and its default. Providers confuse them, which can move traffic.",
    "Write the weight that you mean, and never -1.",
  );
}

/** A blank can be meant: an empty block may switch a feature on, and azure-native sends `[]` and `false` to Azure. */
function mayMeanUnset(value: Value | undefined, { type }: Comparison): boolean {
  if (isObject(value) || !isBlank(value)) return false;
  return type.provider !== "azure-native" || (!isList(value) && value !== false);
}

function unset({ before, after, held, drifted }: Change, comparison: Comparison): Diagnosis | undefined {
  if (before === undefined && held !== undefined && !drifted) {
    // A list in the outputs lacks the children that other resources have added since.
    if (held !== after) return undefined;
    return diagnosis(
      "The program now states a value that Azure has already.",
      "Deploy once to store it, or leave it out.",
    );
  }
  const sides = [before, after] as const;
  const cameFromAzure = drifted || (comparison.planned.imported && after === undefined);
  const isUnset = cameFromAzure
    ? sides.every(isBlank)
    : sides.includes(undefined) && sides.every((side) => mayMeanUnset(side, comparison));
  if (!isUnset) return undefined;
  return diagnosis(
    'Both sides stand for "not set": the input is absent, or has a marker such as 0, -1 or an empty value.',
    before === undefined ? "Leave it out of the program, as state does." : "Write it in the program as state has it.",
  );
}

export const defaultOrSentinel: Classifier = (change, comparison) => {
  if (looksEqual(change.before, change.after)) return undefined;
  const classify = weightFactAt(comparison.type, change.path) ? weight : unset;
  return providerDefault(change, comparison) ?? classify(change, comparison);
};
