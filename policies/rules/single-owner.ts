import { defineRule } from "../model/rule";
import { duplicateOf } from "./single-owner/duplicates";
import { sharedInputsOf } from "./single-owner/shared-inputs";
import { whyUnused } from "./single-owner/unused-facts";
import { duplicateResource, inlineAndStandalone } from "./single-owner/wording";

export const singleOwner = defineRule({
  name: "single-owner",
  description: "Each Azure object is managed by only one Pulumi resource.",
  level: "mandatory",
  severity: "critical",
  tags: ["ownership", "data-loss"],
  remediationSteps:
    "Manage the Azure object with one resource only. When you move a deployed item from an inline list to a standalone resource, use the `import` option. " +
    "Remove a surplus resource from state with `pulumi state delete`, which deletes nothing in Azure.",
  kinds: ["inline-and-standalone", "duplicate-resource"],
  options: {},
  facts: ["inline-and-standalone", "unique-key", "address"],
  whyUnused,

  stack: {
    *check(resource, stack) {
      const duplicate = duplicateOf(resource, stack);
      if (duplicate) yield duplicateResource(duplicate);
      for (const shared of sharedInputsOf(resource, stack)) {
        if ((shared.fact.isTeams ?? !shared.fact.advisory) && shared.presence === "present" && !shared.isIgnored) {
          yield inlineAndStandalone(shared);
        }
      }
    },
  },
});
