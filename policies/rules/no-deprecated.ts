import {
  hasDeprecations,
  type InputDeprecation,
  inputDeprecationsOf,
  typeDeprecationOf,
} from "./no-deprecated/deprecations";
import { groupBy } from "../model/group-by";
import { type Path, toPath, WILDCARD } from "../model/property-path";
import type { Resource } from "../model/resource";
import { defineRule } from "../model/rule";
import type { Field } from "../model/select";
import { UNKNOWN } from "../model/value";
import { inputMessage, type InputUse, typeMessage } from "./no-deprecated/messages";
import { retiredValueFactsOf, retiredValues } from "./no-deprecated/retired-values";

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

  concerns: (type) => hasDeprecations(type) || retiredValueFactsOf(type).length > 0,

  *check(resource) {
    yield* retiredValues(resource);
    const ofType = typeDeprecationOf(resource);
    const uses = inputDeprecationsOf(resource).flatMap((input) => usesOf(resource, input));
    if ((!ofType && uses.length === 0) || isMadeBySdk(resource)) return;

    const consequence = "blocks-upgrade";
    if (ofType) yield { kind: "deprecated-type", consequence, path: [], ...typeMessage(resource.type, ofType) };
    // Inputs that give way to the same successor are one edit, so they are one finding.
    const edits = groupBy(uses, (use) => (use.successors.length > 0 ? JSON.stringify(use.successors) : use));
    for (const [first, ...others] of edits.values()) {
      if (!first) continue;
      yield { kind: "deprecated-input", consequence, path: first.path, ...inputMessage(resource.type, first, others) };
    }
  },
});

function usesOf(resource: Resource, input: InputDeprecation): InputUse[] {
  const written = resource.written(input.path).filter((field) => !mayBeFilledIn(resource, input, field));
  return written.map(({ path }) => ({ input, path, successors: (input.use ?? []).map((each) => beside(path, each)) }));
}

/** Gives a successor's pattern the indexes of the input that it stands beside. */
const beside = (path: Path, pattern: string): Path =>
  toPath(pattern).map((step, at) => (step === WILDCARD ? (path[at] ?? step) : step));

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
