// Azure groups whose members are resources of their own: Traffic Manager endpoints, and Front Door and CDN origins.
import { factsOf } from "../../facts/store";
import { groupBy } from "../../model/group-by";
import { formatPath } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import type { Stack } from "../../model/stack";
import type { ResourceType } from "../../model/type-token";
import { isSpread, type Member, membersOf, routesByWeight } from "../weights/members";
import { lackingWeight, lackingWeightInline } from "../weights/missing-weights";
import { indexByName, LISTED_ORIGINS, originsNamed } from "../weights/origin-groups";

const ORIGIN_GROUP = "azure-native:cdn:OriginGroup";

/** The parents that hold a group's mode, its list of members, or members of their own. */
const PARENT_INPUTS = new Map<string, readonly string[]>([
  ["azure:network/trafficManagerProfile:TrafficManagerProfile", ["trafficRoutingMethod"]],
  ["azure-native:trafficmanager:Profile", ["trafficRoutingMethod", "endpoints"]],
  ["azure-native:cdn:Endpoint", ["origins", "originGroups"]],
  [ORIGIN_GROUP, [LISTED_ORIGINS]],
]);

export function spreadInputsOf(type: ResourceType): readonly string[] | undefined {
  const fact = factsOf("weight", type).find(isSpread);
  if (!fact?.split) return PARENT_INPUTS.get(type.id);
  return [fact.path, "priority", ...(fact.split.disabledBy ? [fact.split.disabledBy[0]] : [])];
}

/** By resource, the members that lack a weight, less those that `explicit-weights` reports. */
export function lackingWeightInStack(stack: Stack): Map<Resource, Member[]> {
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

type Members = ReadonlyMap<Resource, readonly Member[]>;

/** An ignored list comes from state, where it may repeat the standalone members. */
const splitMembersOf = (resource: Resource): Member[] =>
  factsOf("weight", resource.type)
    .flatMap((fact) => (fact.split ? membersOf(resource, fact) : []))
    .filter(({ path }) => !resource.isIgnored(path));

const membersIn = (resources: readonly Resource[], members: Members): Member[] =>
  resources.flatMap((resource) => members.get(resource) ?? []);

/** The children of one parent, with any that the parent lists inline. */
function siblingGroups(stack: Stack, members: Members): Member[][] {
  const children = [...members.values()].flat().filter(({ fact }) => isSpread(fact) && !fact.split?.inOriginGroups);
  return [...groupBy(children, ({ resource }) => stack.parentAddressOf(resource))].flatMap(([address, siblings]) => {
    const parents = stack.at(address);
    const split = siblings[0]?.fact.split;
    return split && routesByWeight(parents[0], split) ? [[...siblings, ...membersIn(parents, members)]] : [];
  });
}

/** The origins that each standalone CDN origin group lists, whether inline or standalone. */
function originGroups(stack: Stack, members: Members): Member[][] {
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
