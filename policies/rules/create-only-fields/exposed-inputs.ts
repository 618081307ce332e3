import { allHold, passes } from "../../facts/conditions";
import type { Fact } from "../../facts/schema";
import { factsOf } from "../../facts/store";
import type { Finding } from "../../model/finding";
import { groupBy } from "../../model/group-by";
import { formatPath, type Path } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import { isEmpty, UNKNOWN } from "../../model/value";
import { type Requirement, requirementAt, stateFirst } from "./state-first";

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
  "not-read-back": {
    consequence: "replaces",
    problem:
      "An import cannot read this input from Azure, so the next update sees it as new and replaces the resource.",
  },
} as const;

/** The create-only inputs that the program chose and does not ignore. */
export function* exposedInputs(
  resource: Resource,
  isImported: boolean,
): Iterable<Finding<"create-only" | "not-read-back">> {
  // A team's fact takes the place of a curated one for the same input.
  for (const [fact] of groupBy(factsOf("create-only", resource.type), ({ path }) => path).values()) {
    if (!fact || (fact.effect === "not-read-back" && !isImported)) continue;
    for (const { path, value } of resource.written(fact.path)) {
      const mayBeUsual = fact.usual && (value === UNKNOWN || passes(value, { equals: fact.usual }));
      if (isEmpty(value) || mayBeUsual || resource.isPartlyIgnored(path) || !allHold(resource, fact.when, path))
        continue;
      yield {
        kind: fact.effect === "not-read-back" ? fact.effect : "create-only",
        path,
        source: fact.source,
        ...EFFECTS[fact.effect],
        advice: adviceFor(fact, path, requirementAt(resource.type, path), isImported),
      };
    }
  }
}

/** A policy cannot see an import, so the advice for a required input allows for one. */
function adviceFor({ effect }: Fact<"create-only">, path: Path, requirement: Requirement, isImported: boolean): string {
  // Ignoring such a flag would keep it true for good.
  if (effect === "masks") return "Remove it once the resource is restored.";
  const example = effect === "not-read-back" ? ", such as a rotation" : "";
  const ignore = `\`${formatPath(path)}\` to \`ignoreChanges\`; that also stops later changes to it${example}.`;
  if (!requirement) return `Keep it, and add ${ignore}`;
  const unless = isImported ? "" : " A resource that Pulumi created, or will create, needs only this last step.";
  return `${stateFirst(requirement)} Then keep the input and add ${ignore}${unless}`;
}
