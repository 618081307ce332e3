// Azure groups whose members are resources of their own: Traffic Manager endpoints, and Front Door and CDN origins.
import type { Stack } from "../../azure/stack";
import { type WeightedMember, membersOf, routesByWeight } from "../../azure/weights/members";
import { lackingWeight, lackingWeightInline } from "../../azure/weights/missing-weights";
import { indexByName, LISTED_ORIGINS, originsNamed } from "../../azure/weights/origin-groups";
import { parentArmTypeOf } from "../../facts/derived-addresses";
import { isSpread } from "../../facts/inputs-read";
import type { Fact } from "../../facts/schema";
import { addressOf, factsOf } from "../../facts/store";
import type { FactSetting } from "../../facts/team-facts";
import { groupBy } from "../../model/group-by";
import { formatPath, toPath, WILDCARD } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import { RESOURCE_GROUP } from "../../model/stack-member";
import type { ResourceType } from "../../model/type-token";
import { isWord } from "../../model/value";

const ORIGIN_GROUP = "azure-native:cdn:OriginGroup";

/** The parents that hold a group's mode, its list of members, or members of their own. */
const PARENT_INPUTS = new Map<string, readonly string[]>([
  ["azure:network/trafficManagerProfile:TrafficManagerProfile", ["trafficRoutingMethod"]],
  ["azure-native:trafficmanager:Profile", ["trafficRoutingMethod", "endpoints"]],
  ["azure-native:cdn:Endpoint", ["origins", "originGroups"]],
  [ORIGIN_GROUP, [LISTED_ORIGINS]],
]);

export function spreadInputsOf(type: ResourceType, setting: FactSetting): readonly string[] | undefined {
  const ofChildren = splitsInside(type, setting.facts, setting);
  const own = splitsOf(type).filter((fact) => isSpread(fact) || fact.isTeams === true || ofChildren.length > 0);
  const inputs = [
    ...(PARENT_INPUTS.get(type.id) ?? []),
    ...ofChildren.flatMap(({ split }) => split?.mode?.input ?? []),
    ...own.flatMap(inputsOfMembers),
  ];
  return inputs.length > 0 ? inputs : undefined;
}

/** Among these facts, the splits between separate resources whose parent is of this type. */
export function splitsInside(parent: ResourceType, facts: readonly Fact[], { typeOf }: FactSetting): Fact<"weight">[] {
  const isChild = (token: string): boolean => isWord(addressOf(parent)?.armType, parentOf(typeOf(token)) ?? "");
  return facts.flatMap((fact) =>
    fact.kind === "weight" && fact.split && isSpread(fact) && fact.types.some(isChild) ? fact : [],
  );
}

/** The ARM type of a type's parent. A resource group is none, because what lies in one shares no traffic. */
export function parentOf(type: ResourceType): string | undefined {
  const address = addressOf(type);
  const parent = address && parentArmTypeOf(address.armType);
  return parent === RESOURCE_GROUP ? undefined : parent;
}

/** One fact for each input, so that a team's fact that repeats a curated one does not double the members. */
const splitsOf = (type: ResourceType): Fact<"weight">[] =>
  [...groupBy(factsOf("weight", type), ({ path, split }) => split && path).values()].flatMap((facts) => facts[0] ?? []);

function inputsOfMembers(fact: Fact<"weight">): string[] {
  const { disabledBy, steeredBy } = fact.split ?? {};
  const path = toPath(fact.path);
  const member = path.slice(0, path.lastIndexOf(WILDCARD) + 1);
  const fields = ["priority", disabledBy?.[0], steeredBy].filter((field) => field !== undefined);
  return [fact.path, ...fields.map((field) => formatPath([...member, field]))];
}

/** By resource, the members that lack a weight, less those that `explicit-weights` reports. */
export function lackingWeightInStack(stack: Stack): Map<Resource, WeightedMember[]> {
  const weighted = stack.resources.filter(({ type }) => factsOf("weight", type).length > 0);
  const members = new Map(weighted.map((resource) => [resource, splitMembersOf(resource)]));
  const groups = [...siblingGroups(stack, members), ...originGroups(stack, members)];
  const lacking = groupBy(new Set(groups.flatMap(lackingWeight)), ({ resource }) => resource);
  for (const [resource, found] of lacking) {
    const inline = factsOf("weight", resource.type).flatMap((fact) => lackingWeightInline(resource, fact));
    const reported = new Set(inline.map(({ path }) => formatPath(path)));
    lacking.set(
      resource,
      found.filter(({ path }) => !reported.has(formatPath(path))),
    );
  }
  return lacking;
}

type Members = ReadonlyMap<Resource, readonly WeightedMember[]>;

/** An ignored list comes from state, where it may repeat the standalone members. */
const splitMembersOf = (resource: Resource): WeightedMember[] =>
  splitsOf(resource.type)
    .flatMap((fact) => membersOf(resource, fact))
    .filter(({ path }) => !resource.isIgnored(path));

const membersIn = (resources: readonly Resource[], members: Members): WeightedMember[] =>
  resources.flatMap((resource) => members.get(resource) ?? []);

/** The children of one parent, with any that the parent lists inline. Weights of another name split other traffic. */
function siblingGroups(stack: Stack, members: Members): WeightedMember[][] {
  const children = [...members.values()]
    .flat()
    .filter(({ fact, resource }) => isSpread(fact) && !fact.split?.inOriginGroups && parentOf(resource.type));
  return [...groupBy(children, ({ resource }) => stack.parentAddressOf(resource))].flatMap(([address, siblings]) => {
    const parents = stack.at(address);
    const routed = siblings.filter(({ fact: { split } }) => split && routesByWeight(parents[0], split));
    const byName = groupBy(
      [...routed, ...membersIn(parents, members).filter(({ fact }) => !isSpread(fact))],
      ({ fact }) => toPath(fact.path).at(-1),
    );
    return [...byName.values()].filter((group) => group.some(({ fact }) => isSpread(fact)));
  });
}

/** The origins that each standalone CDN origin group lists, whether inline or standalone. */
function originGroups(stack: Stack, members: Members): WeightedMember[][] {
  const origins = [...members.values()].flat().filter(({ fact }) => fact.split?.inOriginGroups);
  const byEndpoint = groupBy(origins, ({ resource, fact }) =>
    isSpread(fact) ? stack.parentAddressOf(resource) : stack.addressOf(resource),
  );
  const byName = new Map([...byEndpoint].map(([endpoint, ofEndpoint]) => [endpoint, indexByName(ofEndpoint)]));
  const byUrn = groupBy(origins, ({ resource, fact }) => (isSpread(fact) ? resource.urn : undefined));

  return stack.resources
    .filter(({ type }) => type.id === ORIGIN_GROUP)
    .map((group) => {
      const ids = group.written(LISTED_ORIGINS);
      const named = originsNamed(ids, byName.get(stack.parentAddressOf(group) ?? "") ?? new Map());
      const sources = ids.length > 0 ? stack.dependenciesOf(group, "origins") : [];
      return [...new Set([...named, ...sources.flatMap((urn) => byUrn.get(urn) ?? [])])];
    });
}
