import { reorderedListsOf } from "../facts/list-order";
import { forcesReplacement } from "../facts/catalog/replacement";
import { formsOf } from "../catalog/value-forms";
import type { Finding } from "../model/finding";
import { memoise } from "../model/memoise";
import { type Path, toPath } from "../model/property-path";
import { isInRange } from "../model/provider-version";
import type { Resource } from "../model/resource";
import { defineRule } from "../model/rule";
import type { ResourceType } from "../model/type-token";
import { type Flaw, type Kind, KINDS } from "../azure/forms/flaw";
import { judgeForm } from "../azure/forms/judge-form";
import { judgeOrder } from "./canonical-values/order";

export const canonicalValues = defineRule({
  name: "canonical-values",
  description: "Values are written in the form that Azure stores and accepts.",
  level: "advisory",
  severity: "low",
  tags: ["permanent-diff", "late-failure"],
  remediationSteps:
    "Write the value in the form that the message describes. Check the preview if it warns of a replacement.",
  kinds: KINDS,
  options: {},
  remediates: true,

  concerns: (type) => formsOf(type).length + reorderedListsOf(type).length > 0,

  *check(resource) {
    yield* misshapenValues(resource);
    yield* reorderedLists(resource);
  },
});

/** The forms of a type, the gravest first, with one entry for each pattern. */
const patternsOf = memoise((type: ResourceType) =>
  formsOf(type).flatMap((fact) => fact.paths.map((pattern) => ({ fact, pattern: toPath(pattern) }))),
);

function misshapenValues(resource: Resource): Finding<Kind>[] {
  // One finding for a value: its first flaw is the gravest, and curing that may cure the rest.
  const findings = new Map<string, Finding<Kind>>();
  for (const { fact, pattern } of patternsOf(resource.type)) {
    if (!isInRange(resource.provider.version, fact)) continue;
    for (const field of resource.known(pattern)) {
      const flaw = judgeForm(fact, field, resource);
      const place = field.path.join(".");
      if (flaw && !findings.has(place)) findings.set(place, toFinding(flaw, field.path, resource));
    }
  }
  return [...findings.values()];
}

function* reorderedLists(resource: Resource): Iterable<Finding<Kind>> {
  for (const fact of reorderedListsOf(resource.type)) {
    if (!isInRange(resource.provider.version, fact)) continue;
    for (const { path, value } of resource.known(fact.path)) {
      const flaw = judgeOrder(value, fact);
      if (flaw && !resource.isPartlyIgnored(path)) yield toFinding(flaw, path, resource);
    }
  }
}

function toFinding({ canonical, replaces, ...finding }: Flaw, path: Path, { type }: Resource): Finding<Kind> {
  if (replaces ?? forcesReplacement(type, path)) {
    const advice = `${finding.advice} On a deployed stack, changing this input can replace the resource.`;
    return { ...finding, path, isAboutValue: true, advice };
  }
  const fix = canonical === undefined ? undefined : ({ edit: "set", value: canonical } as const);
  return { ...finding, path, isAboutValue: true, fix };
}
