import * as z from "zod";
import { isFutureMajor } from "../facts/catalog/releases";
import { Glob } from "../model/glob";
import { defineRule } from "../model/rule";
import { exposedInputs } from "./create-only-fields/exposed-inputs";
import { unmetNeeds } from "./create-only-fields/unmet-needs";

const urnGlob = z
  .string()
  .min(1, "must be a glob over the URN, such as *::name")
  .transform((pattern) => new Glob(pattern));

export const createOnlyFields = defineRule({
  name: "create-only-fields",
  description: "Inputs that Azure takes only at creation are in `ignoreChanges`.",
  level: "advisory",
  severity: "high",
  tags: ["import", "replacement"],
  remediationSteps:
    "Keep the input and add its path to `ignoreChanges`. If it is required and the resource is imported, first write its value into state, as the message describes.",
  kinds: ["create-only", "needed-at-creation", "not-read-back"],
  options: {
    imported: z.array(urnGlob).prefault([]).describe("Globs over the URNs of resources that were or will be imported."),
  },
  facts: ["create-only", "needed-at-creation"],

  *check(resource, options) {
    const { type, provider } = resource;
    if (isFutureMajor(type, provider.version)) return;

    const isImported = resource.imported || options.imported.some((glob) => glob.matches(resource.urn));
    yield* exposedInputs(resource, isImported);
    if (!isImported) yield* unmetNeeds(resource);
  },
});
