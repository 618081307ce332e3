import { covers, type Path, toPath } from "../model/property-path";
import type { ResourceType } from "../model/type-token";
import type { CreateOnlyFact, CreationFact, CreationNeed } from "./curated/create-only/create-only-fact";
import { classicCreationFacts, classicCreationNeeds } from "./curated/create-only/creation-classic";
import { nativeCreationFacts } from "./curated/create-only/creation-native";
import { nativeCreationNeeds } from "./curated/create-only/needs-native";
import { computeUnreadFacts } from "./curated/create-only/unread-compute";
import { hdinsightUnreadFacts } from "./curated/create-only/unread-hdinsight";
import { nativeUnreadFacts } from "./curated/create-only/unread-native";
import { serviceUnreadFacts } from "./curated/create-only/unread-services";
import { indexByType } from "./fact";

/** Inputs that matter only at creation. */
export const creationFacts: readonly CreationFact[] = [...classicCreationFacts, ...nativeCreationFacts];

export const creationNeeds: readonly CreationNeed[] = [...classicCreationNeeds, ...nativeCreationNeeds];

/** The other inputs that are never read back and force replacement. They are harmless until an import. */
export const unreadFacts: readonly CreateOnlyFact[] = [
  ...computeUnreadFacts,
  ...hdinsightUnreadFacts,
  ...serviceUnreadFacts,
  ...nativeUnreadFacts,
];

export const creationFactsOf = indexByType(creationFacts);
export const creationNeedsOf = indexByType(creationNeeds);
export const unreadFactsOf = indexByType(unreadFacts);

export const inputsInFact = ({ optional = [], sometimesRequired = [], required = [] }: CreateOnlyFact): string[] => [
  ...optional,
  ...sometimesRequired,
  ...required,
];

/** Whether the provider accepts a resource without an input. */
export type Requirement = "optional" | "sometimes-required" | "required";

export const requirementIn = ({ required, sometimesRequired }: CreateOnlyFact, input: string): Requirement =>
  required?.includes(input) ? "required" : sometimesRequired?.includes(input) ? "sometimes-required" : "optional";

/** The requirement of the create-only input that the path is, or lies in. Undefined for any other path. */
export function requirementAt(type: ResourceType, path: Path): Requirement | undefined {
  for (const fact of [...creationFactsOf(type), ...unreadFactsOf(type)]) {
    const input = inputsInFact(fact).find((each) => covers(toPath(each), path));
    if (input !== undefined) return requirementIn(fact, input);
  }
  return undefined;
}

/** Whether the path is, or lies in, an input that matters only at creation or that an import cannot read. */
export const isCreateOnly = (type: ResourceType, path: Path): boolean => requirementAt(type, path) !== undefined;
