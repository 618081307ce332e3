import { addressSpecOf } from "../../catalog/addresses";
import type { Actor } from "../../catalog/curated/managed-fields/managed-field-fact";
import { managedFieldFacts } from "../../catalog/externally-managed";
import { indexByType } from "../../catalog/fact";
import { resolveType } from "../../facts/catalog/resource-types";
import type { Address } from "../../azure/addresses";
import { formatPath, toPath } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import type { Stack } from "../../model/stack";
import type { ResourceType } from "../../model/type-token";
import { allHold, inputsOf, reached } from "../../facts/conditions";

const rolesOf = indexByType([...new Set(managedFieldFacts.flatMap(({ actors }) => actors ?? []))]);

/** The inputs that say whether a resource of this type changes another one. */
export const actorPatterns = (type: ResourceType): string[] =>
  rolesOf(type).flatMap(({ link, when }) => [...(typeof link === "object" ? [link.id] : []), ...inputsOf(when)]);

const namesParent = ({ link }: Actor): boolean => link === "parent" || (typeof link === "object" && !!link.ofParent);

/** The ARM types of the resources whose id an actor can hold. */
function targetTypesOf(actor: Actor): string[] {
  const types = managedFieldFacts.flatMap(({ actors, types }) => (actors?.includes(actor) ? types : []));
  const armTypes = types.flatMap((token) => addressSpecOf(resolveType(token))?.armType ?? []);
  return [...new Set(armTypes.map((type) => (namesParent(actor) ? type.slice(0, type.lastIndexOf("/")) : type)))];
}

/** For each role, the first resource that plays it on each Azure object. A parent is filed under its own address. */
function activeActors(stack: Stack): Map<Actor, Map<Address, Resource>> {
  const byRole = new Map<Actor, Map<Address, Resource>>();
  const targetTypes = new Map<Actor, string[]>();

  function* addressesOf(resource: Resource, actor: Actor): Iterable<Address | undefined> {
    const { link, when } = actor;
    if (typeof link === "string") {
      if (allHold(resource, when))
        yield link === "parent" ? stack.addressOf(resource) : stack.parentAddressOf(resource);
      return;
    }
    const armTypes = targetTypes.get(actor) ?? targetTypesOf(actor);
    targetTypes.set(actor, armTypes);
    for (const { path } of reached(resource, toPath(link.id))) {
      if (allHold(resource, when, path)) yield stack.addressIn(resource, formatPath(path), armTypes);
    }
  }

  for (const resource of stack.resources) {
    for (const actor of rolesOf(resource.type)) {
      const byAddress = byRole.get(actor) ?? new Map<Address, Resource>();
      byRole.set(actor, byAddress);
      for (const address of addressesOf(resource, actor)) {
        if (address !== undefined && !byAddress.has(address)) byAddress.set(address, resource);
      }
    }
  }
  return byRole;
}

/** A resource of the stack that certainly plays one of these roles on the target. */
export function actorOn(target: Resource, stack: Stack, actors: readonly Actor[]): Resource | undefined {
  const byRole = stack.derive(activeActors);
  return actors
    .map((actor) => {
      const address = namesParent(actor) ? stack.parentAddressOf(target) : stack.addressOf(target);
      return address === undefined ? undefined : byRole.get(actor)?.get(address);
    })
    .find(Boolean);
}
