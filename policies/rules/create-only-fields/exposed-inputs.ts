import { inputsInFact, type Requirement, requirementIn } from "../../catalog/create-only";
import type { CreateOnlyFact, CreationFact } from "../../catalog/curated/create-only/create-only-fact";
import type { Finding } from "../../model/finding";
import { isEmpty, isWord, UNKNOWN, type Value } from "../../model/value";
import { formatPath, type Path } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import { stateFirst } from "./state-first";

/** An input that the program chose and does not ignore. */
interface ExposedInput {
  readonly path: Path;
  readonly requirement: Requirement;
}

const EFFECTS = {
  replaces: {
    consequence: "replaces",
    problem: "This input matters only at creation, yet a later change to it, or an import, can replace the resource.",
  },
  diffs: {
    consequence: "diffs",
    problem:
      "This input matters only at creation, yet a later change to it, or an import, plans a needless update or a replacement.",
  },
  masks: { consequence: "diffs", problem: "While this flag is true, Azure ignores every other input of the resource." },
} as const;

export function creationFindings(
  resource: Resource,
  fact: CreationFact,
  isImported: boolean,
): Finding<"create-only">[] {
  return exposedInputs(resource, fact).map((input) => ({
    kind: "create-only",
    path: input.path,
    ...EFFECTS[fact.effect],
    // Ignoring such a flag would keep it true for good.
    advice:
      fact.effect === "masks"
        ? "Remove it once the resource is restored."
        : adviceToIgnore(input, isImported, "later changes to it"),
  }));
}

export function unreadFindings(resource: Resource, fact: CreateOnlyFact): Finding<"not-read-back">[] {
  return exposedInputs(resource, fact).map((input) => ({
    kind: "not-read-back",
    consequence: "replaces",
    path: input.path,
    problem:
      "An import cannot read this input from Azure, so the next update sees it as new and replaces the resource.",
    advice: adviceToIgnore(input, true, "later changes to it, such as a rotation"),
  }));
}

/** A policy cannot see an import, so the advice for a required input allows for one. */
function adviceToIgnore({ path, requirement }: ExposedInput, isImported: boolean, stopped: string): string {
  const ignore = `\`${formatPath(path)}\` to \`ignoreChanges\`; that also stops ${stopped}.`;
  if (requirement === "optional") return `Keep it, and add ${ignore}`;
  const unless = isImported ? "" : " A resource that Pulumi created, or will create, needs only this last step.";
  return `${stateFirst(requirement)} Then keep the input and add ${ignore}${unless}`;
}

function exposedInputs(resource: Resource, fact: CreateOnlyFact): ExposedInput[] {
  return inputsInFact(fact).flatMap((input) =>
    resource
      .written(input)
      .filter(
        ({ path, value }) => !isEmpty(value) && !mayBeUsual(fact, input, value) && !resource.isPartlyIgnored(path),
      )
      .map(({ path }) => ({ path, requirement: requirementIn(fact, input) })),
  );
}

function mayBeUsual({ usual }: CreateOnlyFact, input: string, value: Value): boolean {
  return (usual?.[input] ?? []).some(
    (each) => value === UNKNOWN || (typeof each === "string" ? isWord(value, each) : value === each),
  );
}
