import { actedOnFieldsOf, inlinePoolsOf, managedFieldsOf } from "../catalog/externally-managed";
import { defineRule } from "../model/rule";
import { actorOn, actorPatterns } from "./externally-managed-fields/actors";
import { fieldPatterns, managedFields } from "./externally-managed-fields/fields";
import { overlapsOf } from "./externally-managed-fields/overlaps";
import { inlineInputPatterns } from "./single-owner/shared-inputs";

export const externallyManagedFields = defineRule({
  name: "externally-managed-fields",
  description: "An input that Azure, an autoscaler or another resource changes is left out or ignored.",
  level: "advisory",
  severity: "medium",
  tags: ["ownership", "drift"],
  remediationSteps:
    "Leave the input out where the provider accepts Azure's value. Otherwise add its exact path to `ignoreChanges`, " +
    "which reuses the value in state, and refresh before an update.",
  kinds: [
    "autoscaled-count",
    "auto-grown-storage",
    "auto-upgraded-version",
    "azure-picked-zone",
    "set-by-azure",
    "set-by-another-resource",
    "ignored-child-list",
    "inline-and-standalone",
  ],
  options: {},

  concerns: (type) => managedFieldsOf(type).length > 0,

  *check(resource) {
    const reported = new Set<string>();
    for (const fact of managedFieldsOf(resource.type)) {
      // Several facts can give a reason for one input.
      if (fact.actors || reported.has(fact.path)) continue;
      for (const finding of managedFields(resource, fact)) {
        reported.add(fact.path);
        yield finding;
      }
    }
  },

  stack: {
    keep(type) {
      const patterns = [
        ...actedOnFieldsOf(type).flatMap(fieldPatterns),
        ...actorPatterns(type),
        ...inlineInputPatterns(type),
        ...inlinePoolsOf(type).map(({ path }) => `${path}[*].name`),
      ];
      return patterns.length > 0 ? patterns : undefined;
    },

    *check(resource, stack) {
      for (const fact of actedOnFieldsOf(resource.type)) {
        const actor = fact.actors && actorOn(resource, stack, fact.actors);
        if (actor) yield* managedFields(resource, fact, actor);
      }
      yield* overlapsOf(resource, stack);
    },
  },
});
