import { allHold, near, passes } from "../../../policies/facts/conditions";
import type { Fact } from "../../../policies/facts/schema";
import { factsOf } from "../../../policies/facts/store";
import { memoise } from "../../../policies/model/memoise";
import { covers, formatPath, overlaps, type Path } from "../../../policies/model/property-path";
import { select, valueAt } from "../../../policies/model/select";
import type { Change } from "../changes";
import { looksEqual, surelyDiffer } from "../compare";
import type { Comparison } from "../comparison";
import { resourceOf } from "../resource-of";
import { unknownOrigin } from "../origins/origin";
import type { Classifier } from "./cause";

/** An input of the program that a fact says will not come back. */
interface Lost {
  readonly fact: Fact<"not-kept">;
  readonly path: Path;
  /** Where the provider puts it instead. */
  readonly movedTo?: Path;
}

const lostInputsOf = memoise(({ planned, type, next }: Comparison): Lost[] => {
  const resource = resourceOf(planned.state, type, next);
  return factsOf("not-kept", type).flatMap((fact) =>
    select(next.values, fact.path)
      .filter(({ path, value }) => passes(value, fact.value) && allHold(resource, fact.when, path))
      .map(({ path }) => {
        const { cure } = fact;
        return {
          fact,
          path,
          movedTo: typeof cure === "object" && "moveTo" in cure ? near(cure.moveTo, path) : undefined,
        };
      }),
  );
});

/** Whether the change is this input's own, or that of the place to which the provider moved it. */
function showsLoss({ path, movedTo }: Lost, change: Change): boolean {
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

function cureOf({ fact: { cure }, path, movedTo }: Lost): string {
  const input = `\`${formatPath(path)}\``;
  if (movedTo) return `Take ${input} out of the program, and set \`${formatPath(movedTo)}\` to its value.`;
  return typeof cure === "object" && "write" in cure ? `${cure.write}.` : `Take ${input} out of the program.`;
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
    cure: cureOf(lost),
    attribution: change.drifted || comparison.unchanged ? { origin: "azure" } : NEW_OR_DROPPED,
    counterparts: lost.movedTo && [lost.path, lost.movedTo],
  };
};
