import { fieldsOf, near, passes } from "../facts/conditions";
import { factsOf } from "../facts/store";
import type { Finding } from "../model/finding";
import { groupBy } from "../model/group-by";
import type { Resource } from "../model/resource";
import { defineRule } from "../model/rule";
import type { Field } from "../model/select";
import { UNKNOWN } from "../model/value";
import {
  hasDeprecations,
  type InputDeprecation,
  inputDeprecationsOf,
  typeDeprecationOf,
} from "./no-deprecated/deprecations";
import { inputMessage, type InputUse, typeMessage } from "./no-deprecated/messages";

export const noDeprecated = defineRule({
  name: "no-deprecated",
  description: "Deprecated types and inputs are given up before a release removes them.",
  level: "advisory",
  severity: "low",
  tags: ["deprecation", "upgrade"],
  remediationSteps: "Move to the successor that the message names, and check the preview for a replacement.",
  kinds: ["deprecated-type", "deprecated-input", "retired-value"],
  options: {},
  needsNoInputs: true,
  facts: ["retired-value", "deprecated-type"],

  concerns: hasDeprecations,

  *check(resource) {
    yield* retiredValues(resource);
    const ofType = typeDeprecationOf(resource);
    const uses = inputDeprecationsOf(resource).flatMap((input) => usesOf(resource, input));
    if ((!ofType && uses.length === 0) || isMadeBySdk(resource)) return;

    const consequence = "blocks-upgrade";
    if (ofType)
      yield {
        kind: "deprecated-type",
        consequence,
        path: [],
        source: ofType.source,
        ...typeMessage(resource.type, ofType),
      };
    // Inputs that give way to the same successor are one edit, so they are one finding.
    const edits = groupBy(uses, (use) => (use.successors.length > 0 ? JSON.stringify(use.successors) : use));
    for (const [first, ...others] of edits.values()) {
      if (!first) continue;
      yield {
        kind: "deprecated-input",
        consequence,
        path: first.path,
        source: first.input.source,
        ...inputMessage(resource.type, first, others),
      };
    }
  },
});

function* retiredValues(resource: Resource): Iterable<Finding<"retired-value">> {
  for (const fact of factsOf("retired-value", resource.type)) {
    for (const { path, value } of fieldsOf(resource, fact)) {
      if (!passes(value, fact.value)) continue;
      yield {
        kind: "retired-value",
        consequence: "fails",
        path,
        isAboutValue: true,
        source: fact.source,
        problem: "Azure has retired this choice, and refuses it for a new resource.",
        advice: `${fact.advice} On a deployed stack, check the preview for a replacement.`,
      };
    }
  }
}

function usesOf(resource: Resource, input: InputDeprecation): InputUse[] {
  const written = resource.written(input.path).filter((field) => !mayBeFilledIn(resource, input, field));
  return written.map(({ path }) => ({ input, path, successors: (input.use ?? []).map((each) => near(each, path)) }));
}

/** The classic SDK's serverless helpers, such as `onEvent`, are components whose children no program can change. */
function isMadeBySdk({ urn }: Resource): boolean {
  const parent = urn.split("::")[2]?.split("$").at(-2);
  return parent !== undefined && /^azure:\w+:\w+(?:Subscription|FunctionApp)$/.test(parent);
}

/** Whether the value may come from the provider or its SDK although no mark says so. Those fill in scalars only. */
function mayBeFilledIn({ type, marks }: Resource, { defaults }: InputDeprecation, { path, value }: Field): boolean {
  if (type.provider === "azure" && marks) return false;
  // The native provider's Check copies it from the resource group.
  if (type.provider === "azure-native" && path[0] === "location") return true;
  if (value === UNKNOWN || typeof value === "object") return false;
  return defaults?.includes(value) ?? true;
}
