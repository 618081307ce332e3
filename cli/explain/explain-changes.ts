import { createOnlyFactAt } from "../../policies/azure/create-only";
import { entry } from "../../policies/model/memoise";
import { formatPath } from "../../policies/model/property-path";
import { compareOrdinal } from "../../policies/model/value";
import { diagnose } from "./causes";
import { type Diagnosis, isPhantom } from "./causes/cause";
import { createOnlyDiagnosis } from "./causes/create-only";
import { isProviderMove, realChange } from "./causes/real";
import { type Change, changeAt, changesIn } from "./changes";
import { type Comparison, comparisonOf, type Setting } from "./comparison";
import { originOfChange } from "./origins/of-change";
import type { Attribution } from "./origins/origin";
import type { InputSources, Sources } from "./origins/sources";
import type { PlannedResource } from "./read-plan";
import type { ExplainedChange } from "./report";
import { valuesOf } from "./values";

/** Those that force a replacement come first. */
export function explainChanges(planned: PlannedResource, setting: Setting, sources: Sources): ExplainedChange[] {
  if (planned.operation === "delete" || planned.operation === "create") return [];
  const comparison = comparisonOf(planned, setting);
  const byInput = new Map<string, InputSources>();
  const explained = diagnosesIn(comparison).map(([change, diagnosis]): ExplainedChange => {
    const input = String(change.path[0]);
    const inputSources = entry(byInput, input, () => sources.ofInput(planned.state, input));
    const attribution = originOfChange(change, diagnosis, comparison, inputSources);
    const { cause, explanation, cure, sortingCures, ignoreChanges } = adjustedForOrigin(
      attribution,
      diagnosis,
      change,
      comparison,
    );
    return {
      path: formatPath(change.path),
      cause,
      phantom: setting.unchanged || isPhantom(cause),
      forcesReplacement: change.forcesReplacement,
      explanation,
      cure,
      sortingCures,
      ignoreChanges,
      ...attribution,
      overwritesDrift: (change.refreshed && !change.drifted && attribution.origin !== "azure") || undefined,
      values: setting.showValues ? valuesOf(change, diagnosis.counterparts ?? [], planned) : undefined,
    };
  });
  return explained.sort(
    (left, right) =>
      Number(right.forcesReplacement) - Number(left.forcesReplacement) || compareOrdinal(left.path, right.path),
  );
}

function diagnosesIn(comparison: Comparison): [Change, Diagnosis][] {
  const { planned, type, next } = comparison;
  if (planned.operation !== "import" || planned.step.oldState) {
    return changesIn(comparison).map((change) => [change, diagnose(change, comparison)]);
  }
  if (!planned.mismatchesImport) return [];
  // The plan lacks what the import read, but that never holds a create-only input.
  return Object.keys(next.values)
    .filter((input) => createOnlyFactAt(type, [input]))
    .map((input) => [changeAt([input], undefined, false, comparison), createOnlyDiagnosis(type, [input], true)]);
}

/** The texts of the cause `real` speak of an edit or of drift. They give way where the origin shows that it is neither. */
function adjustedForOrigin(
  { origin }: Attribution,
  diagnosis: Diagnosis,
  change: Change,
  comparison: Comparison,
): Diagnosis {
  if (diagnosis.cause !== "real" || isProviderMove(change, comparison)) return diagnosis;
  if (origin === "another-resource" || (origin === "azure" && !change.drifted && !change.refreshed)) {
    return realChange(
      "This takes its value from another resource, where that value has changed.",
      "Decide on the change of that resource. This one follows it.",
    );
  }
  if (origin === "provider" && change.drifted) {
    return realChange(
      "State holds a value here that the program has never set.",
      "If that value must stay and is an input, write it in the program.",
    );
  }
  return origin === "unknown" && change.before === undefined
    ? { ...diagnosis, explanation: "The new inputs have this value, and state lacks it." }
    : diagnosis;
}
