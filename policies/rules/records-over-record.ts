import { factsOf } from "../facts/store";
import type { Fix } from "../model/finding";
import { toPath } from "../model/property-path";
import { isInRange, type ProviderVersion } from "../model/provider-version";
import type { Resource } from "../model/resource";
import { defineRule } from "./rule";
import { valueAt } from "../model/select";
import { findDisorder } from "../model/set-order";
import { isList, UNKNOWN, type Value } from "../model/value";

const RECORDS_WORK_SINCE: ProviderVersion = [1, 1, 0];

export const recordsOverRecord = defineRule({
  name: "records-over-record",
  description: "DNS records are listed in `records`, not in the deprecated `record`.",
  level: "mandatory",
  severity: "medium",
  tags: ["dns", "permanent-diff"],
  remediationSteps:
    "Replace the input `record` with `records`, and sort the list. Pulumi updates the record set in place.",
  kinds: ["deprecated-record"],
  options: {},
  remediates: true,
  alwaysStopsUpdate: true,
  facts: ["records-input"],
  whyUnused: (fact) =>
    fact.kind === "forces-replacement" && toPath(fact.path)[0] !== "record"
      ? ["This policy asks only whether a change of `record` replaces the resource. Write `record` as the `path`."]
      : [],

  *check(resource) {
    const [fact] = factsOf("records-input", resource.type);
    if (!fact) return;
    for (const { path, value } of resource.written("record")) {
      const finding = { kind: "deprecated-record", path, source: fact.source } as const;
      if (!fact.formerField) {
        const problem = `\`${resource.type.name}\` has no input named \`record\`. It takes its DNS records in \`records\`.`;
        yield { ...finding, consequence: "fails", problem, advice: "Rename the input to `records`." };
        continue;
      }
      const isTooOld = isInRange(resource.provider.version, { before: RECORDS_WORK_SINCE });
      yield {
        ...finding,
        consequence: "diffs",
        problem:
          "`record` is deprecated. The provider reads it back in a shuffled order, so Pulumi keeps updating the record set, even if you sort the list.",
        advice:
          `${isTooOld ? "Upgrade the azure provider to 1.1.0 or later, then write" : "Write"} \`records\` instead: ` +
          `a sorted list of plain strings, one for each \`${fact.formerField}\`.`,
        fix: conversion(resource, value, fact.formerField),
      };
    }
  },
});

/** Converts only if the provider supports `records`, and the program neither sets nor ignores it. The update sorts unknown names. */
function conversion(resource: Resource, list: Value, field: string): Fix | undefined {
  const { version } = resource.provider;
  if (!version || !isInRange(version, { since: RECORDS_WORK_SINCE })) return undefined;
  if (resource.get("records") !== undefined || resource.isPartlyIgnored("records")) return undefined;
  if (!isList(list) && list !== UNKNOWN) return undefined;
  const names = isList(list) ? list.map((member) => valueAt(member, field) ?? null) : [];
  if (!names.every((name) => typeof name === "string" || name === UNKNOWN)) return undefined;
  const members = findDisorder(names, [])?.members ?? names.map((_, index) => [index]);
  return { edit: "move", to: "records", pluck: field, members };
}
