import { toPath, WILDCARD } from "../model/property-path";
import { addressInputs } from "../model/stack-member";
import type { ResourceType } from "../model/type-token";
import type { Condition } from "./conditions";
import type { Actor, Fact, FactKind } from "./schema";
import { actorsOf } from "./store";

const tested = (conditions: readonly Condition[] = []): string[] =>
  conditions.flatMap(({ path, formerly }) => (formerly ? [path, formerly] : [path]));

/** The patterns of the inputs that a rule reads to apply a fact. Of a list of children, it reads only their names. */
export function inputsReadBy(fact: Fact): string[] {
  const conditions = "when" in fact ? tested(fact.when) : [];
  switch (fact.kind) {
    case "address":
      return addressInputs(fact);
    case "unique-key": {
      const inputs = fact.inputs.map((input) => (typeof input === "string" ? input : input.endOf));
      return [...inputs, ...(fact.each === undefined ? [] : [fact.each]), ...conditions];
    }
    case "inline-and-standalone": {
      const decidingCure = [...(fact.referredToBy?.paths ?? []), ...(fact.neededInline?.whenSet ?? [])];
      return [fact.holds === "children" ? namesIn(fact.path) : fact.path, ...decidingCure];
    }
    case "managed-field": {
      const field = fact.value.is === "a-list" ? namesIn(fact.path) : fact.path;
      const actorIds = actorsOf(fact).flatMap(({ link }) => (isNamed(link) ? [link.namedBy] : []));
      return [field, ...(fact.bounds ?? []), ...actorIds, ...conditions];
    }
    case "needed-at-creation":
      return [fact.path, ...(fact.or ?? []), ...conditions];
    case "route53-record":
      return [fact.path, ...fact.otherPolicies, fact.identifier, fact.name, fact.recordType, fact.scope.input];
    default:
      return "path" in fact ? [fact.path, ...conditions] : [];
  }
}

export const NAMES_OF_MEMBERS = "[*].name";

const namesIn = (list: string): string => list + NAMES_OF_MEMBERS;

/** Whether the changed resource holds the id of the actor, as a replica holds that of its source. */
export const isNamed = (link: Actor["link"]): link is { namedBy: string } =>
  typeof link === "object" && "namedBy" in link;

/** Whether each member is a resource of its own, and not an entry of a list or a map. */
export const isSpread = (fact: Fact<"weight">): boolean => !toPath(fact.path).includes(WILDCARD);

export const inputsOfActor = ({ link, when }: Actor): string[] => [
  ...(typeof link === "object" && "id" in link ? [link.id] : []),
  ...tested(when),
];

/** All that the facts of these kinds read of a type. Undefined where there is no such fact. */
export function inputsReadOf(type: ResourceType, kinds: readonly FactKind[]): string[] | undefined {
  const isWanted = (fact: { kind: string }): fact is Fact => kinds.some((kind) => kind === fact.kind);
  const facts = type.facts.filter(isWanted);
  const roles = type.actsIn.filter(isWanted).flatMap(actorsOf);
  const asActor = roles.filter(({ types }) => types.includes(type.id)).flatMap(inputsOfActor);
  return facts.length + roles.length > 0 ? [...facts.flatMap(inputsReadBy), ...asActor] : undefined;
}
