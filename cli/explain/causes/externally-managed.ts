import type { ManagedFieldFact } from "../../../policies/catalog/curated/managed-fields/managed-field-fact";
import { managedFieldsOf, mayBeExternallyManaged, pathsOf } from "../../../policies/catalog/externally-managed";
import { inlineInputsOf } from "../../../policies/catalog/inline-inputs";
import { covers, toPath } from "../../../policies/model/property-path";
import { valueAt } from "../../../policies/model/select";
import type { Value } from "../../../policies/model/value";
import { allHold, near } from "../../../policies/facts/conditions";
import type { Change } from "../changes";
import { type Comparison, resourceOf } from "../comparison";
import type { Classifier, Diagnosis } from "./cause";

const IGNORE = "add the path to `ignoreChanges`, which reuses the value in state, so refresh before an update";

const diagnosis = (explanation: string, cure: string): Diagnosis => ({
  cause: "externally-managed",
  explanation,
  cure,
});

const textOf = (value: Value | undefined): string =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

/** Whether the program switches on what changes the field. */
const isSwitchedOn = ({ when }: ManagedFieldFact, { path }: Change, comparison: Comparison): boolean =>
  [comparison.old, comparison.next].every((inputs) => allHold(resourceOf(comparison, inputs), when, path));

/** After an earlier refresh, state no longer shows who moved. The values must then tell it alone. */
function bearsItsMark(fact: ManagedFieldFact, { path, before, after }: Change, { old, next }: Comparison): boolean {
  if (fact.actors || before === undefined) return false;
  if (fact.kind === "autoscaled-count") return after !== undefined;
  if (fact.kind === "auto-upgraded-version" || fact.kind === "auto-grown-storage") {
    return after !== undefined && textOf(before).localeCompare(textOf(after), "en", { numeric: true }) > 0;
  }
  const place = near(fact.path, path);
  return fact.reported(valueAt(next.values, place)) && !fact.reported(valueAt(old.values, place));
}

function fromFact({ actors, cause, cure }: ManagedFieldFact): Diagnosis {
  const explanation = actors
    ? `Azure holds another value, as it does when another resource ${cause}.`
    : `${cause}, and the deployment would undo that.`;
  const first = cure === "omit" ? "Leave it out" : typeof cure === "object" && "write" in cure ? cure.write : undefined;
  return diagnosis(explanation, first ? `${first}. Or ${IGNORE}.` : `To accept that, ${IGNORE}.`);
}

export const externallyManaged: Classifier = (change, comparison) => {
  const { path, drifted } = change;
  const { type } = comparison;
  if (!mayBeExternallyManaged(type, path)) return undefined;
  const fact = managedFieldsOf(type)
    .filter((each) => pathsOf(each).some((pattern) => covers(toPath(pattern), path)))
    .find((each) => isSwitchedOn(each, change, comparison) && (drifted || bearsItsMark(each, change, comparison)));
  if (fact) return fromFact(fact);

  const isShared = inlineInputsOf(type).some(
    (each) => toPath(each.path).length === path.length && covers(toPath(each.path), path),
  );
  if (!drifted || !isShared) return undefined;
  return diagnosis(
    "Azure holds more or other than the program lists here. A standalone resource can set this too, and the deployment may undo its work.",
    type.provider === "azure-native"
      ? "Give it one owner, as the policy `single-owner` describes. Do not ignore it: the old value would still be sent."
      : `Give it one owner, as the policy \`single-owner\` describes. Or ${IGNORE}.`,
  );
};
