import { allHold, near, passes } from "../../../policies/facts/conditions";
import type { Fact } from "../../../policies/facts/schema";
import { factsOf } from "../../../policies/facts/store";
import { covers, isSamePlace, overlaps, type Path, toPath } from "../../../policies/model/property-path";
import { valueAt } from "../../../policies/model/select";
import type { ResourceType } from "../../../policies/model/type-token";
import type { Value } from "../../../policies/model/value";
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

const factsUsableByExplain = (type: ResourceType): Fact<"managed-field">[] =>
  factsOf("managed-field", type).filter(({ inconclusive }) => !inconclusive);

/** The paths that a fact asks a program to ignore, or else its own. */
const pathsOf = ({ path, cure }: Fact<"managed-field">): readonly string[] =>
  typeof cure === "object" && "ignore" in cure ? cure.ignore : [path];

const sharedInputsOf = (type: ResourceType): string[] =>
  factsOf("inline-and-standalone", type).flatMap(({ path, keepsUnlisted }) => (keepsUnlisted ? [] : path));

/** Whether something other than the program changes the input, a parent of it or a part of it, in some stacks. */
export const mayBeExternallyManaged = (type: ResourceType, path: Path): boolean =>
  path.length > 0 &&
  [...factsUsableByExplain(type).flatMap(pathsOf), ...sharedInputsOf(type)].some((each) =>
    overlaps(toPath(each), path),
  );

/** Whether the program switches on what changes the field. */
const isSwitchedOn = (
  { when }: Fact<"managed-field">,
  { path }: Change,
  { planned, type, old, next }: Comparison,
): boolean => [old, next].every((inputs) => allHold(resourceOf(planned.state, type, inputs), when, path));

/** After an earlier refresh, state no longer shows who moved. The values must then tell it alone. */
function bearsItsMark(
  fact: Fact<"managed-field">,
  { path, before, after }: Change,
  { old, next }: Comparison,
): boolean {
  if (fact.actors || before === undefined) return false;
  if (fact.reportedAs === "autoscaled-count") return after !== undefined;
  if (fact.reportedAs === "auto-upgraded-version" || fact.reportedAs === "auto-grown-storage") {
    return after !== undefined && textOf(before).localeCompare(textOf(after), "en", { numeric: true }) > 0;
  }
  const place = near(fact.path, path);
  return passes(valueAt(next.values, place), fact.value) && !passes(valueAt(old.values, place), fact.value);
}

function fromFact({ actors, cause, cure }: Fact<"managed-field">): Diagnosis {
  const explanation = actors
    ? `Azure holds another value, as it does when another resource ${cause}.`
    : `${cause}, and the deployment would undo that.`;
  const first =
    cure === "leave-out" ? "Leave it out" : typeof cure === "object" && "write" in cure ? cure.write : undefined;
  return diagnosis(explanation, first ? `${first}. Or ${IGNORE}.` : `To accept that, ${IGNORE}.`);
}

export const externallyManaged: Classifier = (change, comparison) => {
  const { path, drifted } = change;
  const { type } = comparison;
  const fact = factsUsableByExplain(type)
    .filter((each) => pathsOf(each).some((pattern) => covers(toPath(pattern), path)))
    .find((each) => isSwitchedOn(each, change, comparison) && (drifted || bearsItsMark(each, change, comparison)));
  if (fact) return fromFact(fact);

  const isShared = sharedInputsOf(type).some((input) => isSamePlace(input, path));
  if (!drifted || !isShared) return undefined;
  return diagnosis(
    "Azure holds more or other than the program lists here. A standalone resource can set this too, and the deployment may undo its work.",
    type.provider === "azure-native"
      ? "Give it one owner, as the policy `single-owner` describes. Do not ignore it: the old value would still be sent."
      : `Give it one owner, as the policy \`single-owner\` describes. Or ${IGNORE}.`,
  );
};
