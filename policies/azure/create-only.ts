import { propertyAt } from "../catalog/shapes";
import { inputsOf } from "../catalog/type-in-release";
import type { Fact } from "../facts/schema";
import { factsOf } from "../facts/store";
import { covers, type Path, toPath } from "../model/property-path";
import type { ResourceType } from "../model/type-token";

/** Whether the provider refuses a resource without an input. Undefined for one that is optional. */
export type Requirement = Fact<"create-only">["requirement"];

/** The fact about the create-only input that the path is, or lies in. */
export const createOnlyFactAt = (type: ResourceType, path: Path): Fact<"create-only"> | undefined =>
  factsOf("create-only", type).find((fact) => covers(toPath(fact.path), path));

/** An optional input can have a required field, and the path may name that field alone. */
export const requirementAt = (type: ResourceType, path: Path): Requirement =>
  propertyAt(inputsOf(type), path)?.required ? "required" : createOnlyFactAt(type, path)?.requirement;

const REFUSALS = {
  required: "The provider requires this input, so a preview fails if it is ignored while state lacks its value.",
  "sometimes-required":
    "The provider can require this input, so a preview can fail if it is ignored while state lacks its value.",
} as const;

/**
 * What must precede `ignoreChanges` on an imported resource. Where state lacks an ignored input, the engine takes it
 * out of the program's inputs too. The `import` option leaves no moment at which state could be edited.
 */
export const stateFirst = (requirement: NonNullable<Requirement>): string =>
  `${REFUSALS[requirement]} To import the resource, use \`pulumi import\`, not the \`import\` option. ` +
  "After an import, run `pulumi stack export --file state.json`, write the value into the resource's `inputs` and `outputs` " +
  "in that file (as a secret, if it is one), and run `pulumi stack import --file state.json`.";
