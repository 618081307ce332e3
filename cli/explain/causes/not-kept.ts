import { inputsNotKept, type NotKept, notKeptAdvice } from "../../../policies/facts/not-kept";
import { memoise } from "../../../policies/model/memoise";
import { covers, overlaps } from "../../../policies/model/property-path";
import { valueAt } from "../../../policies/model/select";
import type { Change } from "../changes";
import { looksEqual, surelyDiffer } from "../compare";
import type { Comparison } from "../comparison";
import { unknownOrigin } from "../origins/origin";
import { resourceOf } from "../resource-of";
import type { Classifier } from "./cause";

const lostInputsOf = memoise(({ planned, type, next }: Comparison): NotKept[] =>
  inputsNotKept(resourceOf(planned.state, type, next)),
);

/** Whether the change is this input's own, or that of the place to which the provider moved it. */
function showsLoss({ path, movedTo }: NotKept, change: Change): boolean {
  if (movedTo && covers(movedTo, change.path)) return change.drifted && change.after === undefined;
  if (!overlaps(path, change.path)) return false;
  const inside = path.slice(change.path.length);
  const [before, after, sent] = ([change.before, change.after, change.sent] as const).map((side) =>
    valueAt(side, inside),
  );
  // An earlier refresh takes the input out of state. Any other difference from what was sent is an edit.
  const isUnedited = looksEqual(sent, after) || (sent === undefined && inside.length === 0);
  return isUnedited && (change.drifted || inside.length === 0) && surelyDiffer(before, after);
}

const NEW_OR_DROPPED = unknownOrigin(
  "Either the program adds this now, or an earlier refresh took it out of state. If the program is unchanged, pass `--unchanged`.",
);

export const notKept: Classifier = (change, comparison) => {
  const lost = lostInputsOf(comparison).find((each) => showsLoss(each, change));
  if (!lost) return undefined;
  return {
    cause: "not-kept",
    explanation: `${lost.fact.cause}, so this diff returns after every deployment.`,
    cure: notKeptAdvice(lost.fact, lost.path),
    attribution: change.drifted || comparison.unchanged ? { origin: "azure" } : NEW_OR_DROPPED,
    counterparts: lost.movedTo && [lost.path, lost.movedTo],
  };
};
