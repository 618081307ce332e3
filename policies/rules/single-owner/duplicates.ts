import type { UniqueKeyFact, Uniqueness } from "../../catalog/curated/unique-keys";
import { uniqueKeysOf } from "../../catalog/unique-keys";
import { toPath } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import type { Stack } from "../../model/stack";
import type { Value } from "../../model/value";
import { allHold, reached } from "../../facts/conditions";

export interface Duplicate extends Uniqueness {
  readonly first: Resource;
}

const textOf = (value: Value | undefined): string | undefined =>
  typeof value === "string" && value !== "" ? value.toLowerCase() : undefined;

/** Only known values count. Scopes that are computed from one resource often differ, as its containers do. */
function keysOf(resource: Resource, { inputs, each, when, perProvider }: UniqueKeyFact): string[] {
  const parts = inputs.map((input) =>
    typeof input === "string" ? textOf(resource.get(input)) : textOf(resource.get(input.endOf))?.split("/").at(-1),
  );
  if (!parts.every(Boolean)) return [];
  if (perProvider) parts.push(resource.provider.urn);
  if (each === undefined) return allHold(resource, when) ? [JSON.stringify(parts)] : [];
  return reached(resource, toPath(each)).flatMap(({ path, value }) =>
    textOf(value) && allHold(resource, when, path) ? [JSON.stringify([...parts, textOf(value)])] : [],
  );
}

/** Each resource that repeats a key of an earlier one. */
function repeatedKeys(stack: Stack): Map<Resource, Duplicate> {
  const owners = new Map<Uniqueness, Map<string, Resource>>();
  const duplicates = new Map<Resource, Duplicate>();
  for (const resource of stack.resources) {
    for (const fact of uniqueKeysOf(resource.type)) {
      const byKey = owners.get(fact.of) ?? new Map<string, Resource>();
      owners.set(fact.of, byKey);
      for (const key of keysOf(resource, fact)) {
        const first = byKey.get(key) ?? resource;
        byKey.set(key, first);
        if (first !== resource && !duplicates.has(resource)) duplicates.set(resource, { ...fact.of, first });
      }
    }
  }
  return duplicates;
}

/** The earlier resource that manages the same object, or that Azure will not hold beside this one. */
export function duplicateOf(resource: Resource, stack: Stack): Duplicate | undefined {
  const [first] = stack.at(stack.addressOf(resource));
  return first && first !== resource ? { first } : stack.derive(repeatedKeys).get(resource);
}
