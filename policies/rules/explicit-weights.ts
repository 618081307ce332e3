import { inlineGroups, membersOf, routesByWeight, uncheckedWeightsOf } from "../azure/weights/members";
import { lackingWeightInline, missingWeightFinding } from "../azure/weights/missing-weights";
import { isSpread } from "../facts/inputs-read";
import type { Fact } from "../facts/schema";
import { factsOf } from "../facts/store";
import { illegalWeight, wrongTotal } from "./explicit-weights/illegal-weights";
import { recordFindings } from "./explicit-weights/route53-record";
import { defineRule } from "./rule";

export const explicitWeights = defineRule({
  name: "explicit-weights",
  description: "Weights that split traffic are set explicitly, are in range, and add up correctly.",
  level: "mandatory",
  severity: "high",
  tags: ["routing", "weights"],
  remediationSteps:
    "Give every destination that shares traffic a weight in the service's range. To send a destination no traffic where the service does not accept 0, disable it.",
  kinds: ["missing-weight", "missing-identifier", "sentinel-weight", "weight-out-of-range", "wrong-total"],
  options: {},
  facts: ["weight"],
  whyUnused,

  unchecked: uncheckedWeightsOf,

  *check(resource) {
    for (const fact of factsOf("weight", resource.type)) {
      yield* membersOf(resource, fact).flatMap((member) => illegalWeight(member) ?? []);
      yield* lackingWeightInline(resource, fact).map(missingWeightFinding);
      const { split } = fact;
      if (split?.total && routesByWeight(resource, split)) {
        yield* inlineGroups(resource, fact).flatMap((group) => wrongTotal(group, split) ?? []);
      }
    }
    const record = factsOf("route53-record", resource.type)[0];
    if (record) yield* recordFindings(resource, record);
  },
});

function whyUnused(fact: Fact): string[] {
  return fact.kind === "weight" && fact.split && isSpread(fact)
    ? [
        "Each member of its `split` is a resource of its own, and this policy sees one resource at a time. " +
          "Give the fact to weighted-routing. To have its `range` checked, keep it here too, without `split`.",
      ]
    : [];
}
