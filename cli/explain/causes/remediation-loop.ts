import { fixableIn, pathsChangedBy } from "../../../policies/evaluation/fixable";
import { judgeResource } from "../../../policies/evaluation/judge";
import { memoise } from "../../../policies/model/memoise";
import { overlaps, type Path } from "../../../policies/model/property-path";
import { isFullyKnown } from "../../../policies/model/value";
import { replacesOnChange } from "../../input/resource-state";
import { looksEqual } from "../compare";
import type { Comparison } from "../comparison";
import { resourceOf } from "../resource-of";
import type { Classifier } from "./cause";

/** The inputs that the pack would rewrite at level `remediate`. */
const remediatedPaths = memoise((comparison: Comparison): Path[] => {
  const resource = resourceOf(comparison.planned.state, comparison.type, comparison.next);
  return comparison.rules
    .filter(({ rule, concerns }) => rule.remediates && concerns(resource.type))
    .flatMap((enabled) => fixableIn(enabled, resource, judgeResource(enabled, resource, comparison)))
    .flatMap(({ finding }) => pathsChangedBy(finding));
});

/** The engine compares remediated inputs, but discards them in a replacement, so the plan shows two equal values. */
export const remediationLoop: Classifier = ({ path, before, after, forcesReplacement }, comparison) => {
  const { state } = comparison.planned;
  if (!forcesReplacement || !looksEqual(before, after)) return undefined;
  // A secret that is rotated looks equal too, and older CLIs leave the option out of the plan.
  const isNamed = replacesOnChange(state, path) && isFullyKnown(after);
  if (!isNamed && !remediatedPaths(comparison).some((remediated) => overlaps(remediated, path))) return undefined;
  return {
    cause: "remediation-loop",
    explanation:
      "A policy at level `remediate` rewrites this input, and `replaceOnChanges` turns that into a replacement. " +
      "A replacement discards the rewritten value, so every run replaces the resource again.",
    cure:
      "Take the input out of `replaceOnChanges`, or waive the finding, which stops its remediation. " +
      "`azure-steady audit` names the finding.",
    attribution: { origin: "program" },
  };
};
