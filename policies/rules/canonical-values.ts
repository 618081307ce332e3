import { reorderedListsOf } from "../catalog/list-order";
import { forcesReplacement } from "../catalog/replacement";
import { formsOf } from "../catalog/value-forms";
import type { Finding } from "../model/finding";
import type { Path } from "../model/property-path";
import { isInRange } from "../model/provider-version";
import type { Resource } from "../model/resource";
import { defineRule } from "../model/rule";
import { type Flaw, type Kind, KINDS } from "./canonical-values/flaw";
import { judgeForm } from "./canonical-values/judge-form";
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

function* misshapenValues(resource: Resource): Iterable<Finding<Kind>> {
  // One finding for a value: its first flaw is the gravest, and curing that may cure the rest.
  const reported = new Set<string>();
  for (const fact of formsOf(resource.type)) {
    if (!isInRange(resource.provider.version, fact)) continue;
    for (const field of fact.paths.flatMap((pattern) => resource.known(pattern))) {
      const flaw = judgeForm(fact, field, resource);
      if (!flaw || reported.has(field.path.join("."))) continue;
      reported.add(field.path.join("."));
      yield toFinding(flaw, field.path, resource);
    }
  }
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
    return { ...finding, path, advice };
  }
  return { ...finding, path, fix: canonical === undefined ? undefined : { edit: "set", value: canonical } };
}
