import { importedOption, wasImported } from "../azure/imported";
import { typeInRelease } from "../catalog/type-in-release";
import { exposedInputs } from "./create-only-fields/exposed-inputs";
import { unmetNeeds } from "./create-only-fields/unmet-needs";
import { defineRule } from "./rule";

export const createOnlyFields = defineRule({
  name: "create-only-fields",
  description: "Inputs that Azure uses only to create a resource are listed in `ignoreChanges`.",
  level: "advisory",
  severity: "high",
  tags: ["import", "replacement"],
  remediationSteps:
    "Keep the input and add its path to `ignoreChanges`. If the input is required and the resource was imported, first write its value into state, as the message describes.",
  kinds: ["create-only", "needed-at-creation", "not-read-back"],
  options: { imported: importedOption },
  facts: ["create-only", "needed-at-creation"],

  *check(resource, options) {
    const { type } = resource;
    if (typeInRelease(type).certainty === "future-major") return;

    const isImported = wasImported(resource, options.imported);
    yield* exposedInputs(resource, isImported);
    if (!isImported) yield* unmetNeeds(resource);
  },
});
