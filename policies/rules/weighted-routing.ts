import { defineRule } from "./rule";
import { recordInputsOf, recordSetFindings } from "./weighted-routing/record-sets";
import { lackingWeightInStack, spreadInputsOf } from "./weighted-routing/spread-groups";
import { whyUnused } from "./weighted-routing/unused-facts";
import { uncheckedWeightsOf } from "../azure/weights/members";
import { missingWeightFinding } from "../azure/weights/missing-weights";

export const weightedRouting = defineRule({
  name: "weighted-routing",
  description: "Every resource that shares traffic by weight has a weight, and at least one weight is above 0.",
  level: "mandatory",
  severity: "high",
  tags: ["routing", "weights"],
  remediationSteps:
    "Give a weight to every endpoint, origin or record that shares the traffic. Those that should get traffic need a weight above 0.",
  kinds: ["missing-weight", "half-weighted", "all-zero"],
  options: {},
  facts: ["weight"],
  whyUnused,

  unchecked: uncheckedWeightsOf,

  stack: {
    keep: (type, setting) => recordInputsOf(type) ?? spreadInputsOf(type, setting),

    *check(resource, stack) {
      yield* stack.derive(lackingWeightInStack).get(resource)?.map(missingWeightFinding) ?? [];
      const inRecordSet = stack.derive(recordSetFindings).get(resource);
      if (inRecordSet) yield inRecordSet;
    },
  },
});
