// What a plan cannot show. A gate that it cannot answer does not pass.
import { allOf } from "../../policies/model/lists";
import type { Plan } from "./read-plan";
import type { ExplainedResource, Gate } from "./report";

interface BlindSpot {
  readonly gates: readonly Gate[];
  /** Why the plan cannot answer, and which plan could. False where it can. */
  readonly reasonIn: (plan: Plan, resources: readonly ExplainedResource[]) => string | false;
}

const EVERY_GATE: readonly Gate[] = ["replace", "delete", "phantom", "drift"];

const namesOf = (resources: readonly ExplainedResource[]): string =>
  allOf(
    resources.map(({ resource }) => `\`${resource}\``),
    3,
  );

const BLIND_SPOTS: readonly BlindSpot[] = [
  { gates: EVERY_GATE, reasonIn: ({ failed }) => failed && "The preview did not finish." },
  {
    gates: EVERY_GATE,
    reasonIn: ({ isBlank }) => isBlank && "It has no steps and no summary, as if no preview ran.",
  },
  {
    gates: ["replace", "delete", "phantom"],
    reasonIn: ({ mayBeRefresh }) =>
      mayBeRefresh &&
      "It looks just like the output of `pulumi refresh --run-program`, which plans no deployment. " +
        "If it is a preview, add `--show-sames` to it.",
  },
  {
    gates: ["replace"],
    reasonIn: ({ lacksDiffs }) =>
      lacksDiffs &&
      "A provider's settings are unknown in the preview, so that provider was not asked what it replaces. " +
        "Deploy the resources that those settings come from first, with `--target`.",
  },
  {
    gates: ["delete"],
    reasonIn: ({ mayHideDeletions }) =>
      mayHideDeletions &&
      "A replacement that deletes first takes along the dependants that the program has dropped, and the plan leaves those out. " +
        "Preview with `--show-replacement-steps`.",
  },
  {
    gates: ["drift"],
    reasonIn: ({ refreshed, isFirst }) =>
      !refreshed && !isFirst && "It has no refresh, so it does not show what Azure holds. Preview with `--refresh`.",
  },
  {
    gates: ["drift"],
    reasonIn: (_, resources) => {
      const doubtful = resources.filter((each) => [each, ...each.changes].some(({ mayBeDrift }) => mayBeDrift));
      return doubtful.length > 0 && `It does not show whether Azure or the program has changed ${namesOf(doubtful)}.`;
    },
  },
];

/** Why the plan cannot answer the gate. Undefined if it can. */
export function blindSpotOf(gate: Gate, plan: Plan, resources: readonly ExplainedResource[]): string | undefined {
  return BLIND_SPOTS.filter(({ gates }) => gates.includes(gate))
    .map(({ reasonIn }) => reasonIn(plan, resources))
    .find((reason) => reason !== false);
}
