import type { Requirement } from "../../catalog/create-only";

const REFUSALS = {
  required: "The provider requires this input, so a preview fails if it is ignored while state lacks its value.",
  "sometimes-required":
    "The provider can require this input, so a preview can fail if it is ignored while state lacks its value.",
} as const;

/**
 * What must precede `ignoreChanges` on an imported resource. Where state lacks an ignored input, the engine takes it
 * out of the program's inputs too. The `import` option leaves no moment at which state could be edited.
 */
export const stateFirst = (requirement: Exclude<Requirement, "optional">): string =>
  `${REFUSALS[requirement]} To import the resource, use \`pulumi import\`, not the \`import\` option. ` +
  "After an import, run `pulumi stack export --file state.json`, write the value into the resource's `inputs` and `outputs` " +
  "in that file (as a secret, if it is one), and run `pulumi stack import --file state.json`.";
