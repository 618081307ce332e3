import type { InlineInputFact } from "../../catalog/curated/inline-inputs/inline-input-fact";
import { inlineInputsOf } from "../../catalog/inline-inputs";
import { type Path, toPath, WILDCARD } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import type { Stack } from "../../model/stack";
import type { ResourceType } from "../../model/type-token";
import { isList, isObject, UNKNOWN } from "../../model/value";
import { type Standalones, standalonesIn } from "./standalone";

/** An input of a parent, beside standalone resources that set the same thing. */
export interface SharedInput {
  readonly fact: InlineInputFact;
  readonly parent: Resource;
  readonly standalones: Standalones;
  readonly path: Path;
  readonly presence: "present" | "absent" | "uncertain";
  readonly isIgnored: boolean;
}

/** Of a list of children, only the members' names and what decides the cure are kept. */
export const inlineInputPatterns = (type: ResourceType): string[] =>
  inlineInputsOf(type).flatMap(({ path, holds, referredToBy, neededInline }) => [
    holds === "children" ? `${path}[*].name` : path,
    ...(referredToBy?.paths ?? []),
    ...(neededInline?.whenSet ?? []),
  ]);

/** For each input, the first fact whose standalone resource is in the stack. */
export function sharedInputsOf(parent: Resource, stack: Stack): SharedInput[] {
  const byPath = new Map<string, SharedInput>();
  for (const fact of inlineInputsOf(parent.type)) {
    const standalones = byPath.has(fact.path) ? undefined : standalonesIn(parent, stack, fact.standalone);
    if (!standalones) continue;
    const path = toPath(fact.path);
    // Ignoring every member is as good as ignoring the list.
    const isIgnored = parent.isIgnored([...path, WILDCARD]);
    byPath.set(fact.path, { fact, parent, standalones, path, presence: presenceOf(parent, fact), isIgnored });
  }
  return [...byPath.values()];
}

function presenceOf(parent: Resource, { path, holds, emptyClears }: InlineInputFact): SharedInput["presence"] {
  const value = parent.all(path)[0]?.value;
  if (value === undefined) return parent.get(path) === UNKNOWN ? "uncertain" : "absent";
  // An unknown list may turn out to be none. An unknown setting is nearly always another resource's id or key.
  if (holds === "children" && !isList(value)) return "uncertain";
  if (value === "" || parent.isDefaulted(path)) return "absent";
  const isEmpty = (isList(value) || isObject(value)) && Object.keys(value).length === 0;
  return isEmpty && parent.type.provider === "azure" && !emptyClears ? "absent" : "present";
}
