import { SENTINEL_WEIGHT } from "../../../policies/azure/weights/members";
import { propertyAt } from "../../../policies/catalog/shapes";
import { inputsOf, ownInputsOf } from "../../../policies/catalog/type-in-release";
import type { Fact } from "../../../policies/facts/schema";
import { factsOf } from "../../../policies/facts/store";
import { isSamePlace, type Path } from "../../../policies/model/property-path";
import type { InputMarks } from "../../../policies/model/read-inputs";
import { valueAt } from "../../../policies/model/select";
import type { ResourceType } from "../../../policies/model/type-token";
import { isList, isObject, type Value } from "../../../policies/model/value";
import type { Change } from "../changes";
import { isBlank, looksEqual } from "../compare";
import type { Comparison } from "../comparison";
import { marked } from "../marks";
import { type Advice, byDeploying, isShared, orIgnore } from "./advice";
import type { Classifier, Diagnosis } from "./cause";

const weightFactAt = (type: ResourceType, path: Path): Fact<"weight"> | undefined =>
  factsOf("weight", type).find((fact) => isSamePlace(fact.path, path));

const diagnosis = (explanation: string, advice: string | Advice): Diagnosis => ({
  cause: "default-or-sentinel",
  explanation,
  ...(typeof advice === "string" ? { cure: advice } : advice),
});

const isFilledIn = ({ defaults }: InputMarks, path: Path): boolean => marked(defaults).covers(path);

const fromProvider = (explanation: string, advice: string | Advice): Diagnosis => ({
  ...diagnosis(explanation, advice),
  attribution: { origin: "provider" },
});

/**
 * Whether the value is the one that the native SDK's own code fills in, which nothing in a plan marks. The answer is
 * `maybe` where the catalog knows that there is a default, but not its value.
 */
export function isSdkDefault(type: ResourceType, path: Path, value: Value | undefined): "yes" | "maybe" | "no" {
  if (type.provider !== "azure-native" || value === undefined) return "no";
  // Minor releases add and drop defaults, so the resource's own release decides.
  const own = ownInputsOf(type);
  const shapes = own.length > 0 ? own : [inputsOf(type, type.providerVersion?.[0]) ?? inputsOf(type)];
  const properties = shapes.map((shape) => propertyAt(shape, path));
  if (properties.some((property) => property?.sdkDefault === value)) return "yes";
  return properties.some((property) => property?.hasDefault && property.sdkDefault === undefined) ? "maybe" : "no";
}

/** The SDK sends its default on every deployment, so state can lack it only after an import or an upgrade. */
function sdkDefault(change: Change, comparison: Comparison): Diagnosis | undefined {
  const { path, before, after, held, drifted } = change;
  const { type, planned, upgraded, unchanged } = comparison;
  if (before !== undefined || drifted) return undefined;
  const answer = isSdkDefault(type, path, after);
  if (answer === "no" || (answer === "maybe" && !planned.imported && !upgraded && !unchanged)) return undefined;
  const occasion = planned.imported ? "since the import" : upgraded ? "since the upgrade" : "as after an import";
  return fromProvider(
    `The SDK fills in a default where the program leaves this out, and state lacks it ${occasion}.`,
    held === undefined || held === after
      ? byDeploying(
          "Deploy once to store it. The deployment sends this value to Azure, so set the input if you want another.",
          change,
          comparison,
        )
      : "Azure holds another value, which the deployment would overwrite. To keep it, set the input to that value.",
  );
}

/** State cannot tell a default that the earlier release filled in from the same value in the program. */
function droppedDefault(change: Change, comparison: Comparison): Diagnosis | undefined {
  const { path, before, after, drifted } = change;
  const { type, formerType, old, upgraded } = comparison;
  if (!upgraded || after !== undefined || drifted) return undefined;
  const wasSdkDefault = isSdkDefault(formerType, path, before) === "yes" && isSdkDefault(type, path, before) === "no";
  if (!wasSdkDefault && !isFilledIn(old, path)) return undefined;
  return fromProvider(
    "State holds the default that the provider's earlier release filled in, and the new release fills in none.",
    "To keep the resource as it is, set the input to the value in state.",
  );
}

function providerDefault(change: Change, comparison: Comparison): Diagnosis | undefined {
  const { path, before, held, drifted } = change;
  const { planned, old, next, upgraded } = comparison;
  if (!isFilledIn(next, path)) return undefined;
  if (isBlank(before ?? held)) {
    return diagnosis(
      drifted
        ? "Azure no longer returns the default that the provider fills in."
        : "The provider fills in a default that state lacks, as after an upgrade or an import.",
      byDeploying("Deploy once to store it, or set the input to the value that you want.", change, comparison),
    );
  }
  const isUpgraded = upgraded || planned.step.oldState?.provider !== planned.state.provider;
  return isUpgraded && !drifted && isFilledIn(old, path) && looksEqual(before, valueAt(old.values, path))
    ? fromProvider(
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

function blankFromAzure(change: Change, comparison: Comparison): Diagnosis {
  const explanation = `Azure ${change.before === undefined ? "drops" : "returns"} an empty value here. Both sides stand for "not set".`;
  if (change.before === undefined) return diagnosis(explanation, "Leave it out of the program, as state does.");
  const first = isShared(comparison.type, change.path)
    ? "The difference is harmless. Do not write an empty list in the program: that deletes standalone children."
    : "Write it in the program as state has it.";
  return diagnosis(explanation, orIgnore(first, "If it comes and goes,", change, comparison));
}

function unset(change: Change, comparison: Comparison): Diagnosis | undefined {
  const { before, after, held, drifted } = change;
  if (before === undefined && held !== undefined && !drifted) {
    // A list in the outputs lacks the children that other resources have added since.
    if (held !== after) return undefined;
    return diagnosis(
      "The program now states a value that Azure has already.",
      byDeploying("Deploy once to store it, or leave it out.", change, comparison),
    );
  }
  const sides = [before, after] as const;
  const cameFromAzure = drifted || (comparison.planned.imported && after === undefined);
  const isUnset = cameFromAzure
    ? sides.every(isBlank)
    : sides.includes(undefined) && sides.every((side) => mayMeanUnset(side, comparison));
  if (!isUnset) return undefined;
  if (drifted) return blankFromAzure(change, comparison);
  // The program never sent the blank that an import read.
  return (cameFromAzure ? fromProvider : diagnosis)(
    'Both sides stand for "not set": the input is absent, or has a marker such as 0, -1 or an empty value.',
    before === undefined ? "Leave it out of the program, as state does." : "Write it in the program as state has it.",
  );
}

export const defaultOrSentinel: Classifier = (change, comparison) => {
  if (looksEqual(change.before, change.after)) return undefined;
  const classify = weightFactAt(comparison.type, change.path) ? weight : unset;
  return (
    providerDefault(change, comparison) ??
    sdkDefault(change, comparison) ??
    droppedDefault(change, comparison) ??
    classify(change, comparison)
  );
};
