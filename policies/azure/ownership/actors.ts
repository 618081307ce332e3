import type { Address } from "../addresses";
import { allHold, reached } from "../../facts/conditions";
import { parentArmTypeOf } from "../../facts/derived-addresses";
import { isNamed } from "../../facts/inputs-read";
import type { Actor } from "../../facts/schema";
import { addressOf } from "../../facts/store";
import { groupBy } from "../../model/group-by";
import { entry } from "../../model/memoise";
import { formatPath, toPath, WILDCARD } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import type { Stack } from "../stack";

const namesParent = ({ link }: Actor): boolean =>
  link === "parent" || (typeof link === "object" && "id" in link && !!link.ofParent);

const resourcesByType = (stack: Stack): Map<string, Resource[]> => groupBy(stack.resources, ({ type }) => type.id);

/** Caches `playersOf` by role and ARM type, so that the time stays linear in the number of resources. */
const earlierAnswers = (): Map<Actor, Map<string, Map<Address, Resource>>> => new Map();

/** The Azure objects of one ARM type that a resource changes. If the changed resource points to this one instead, this one's own address. */
function objectsOf(resource: Resource, { link, when }: Actor, armType: string, stack: Stack): (Address | undefined)[] {
  if (typeof link === "string" || isNamed(link)) {
    if (!allHold(resource, when)) return [];
    return [link === "child" ? stack.parentAddressOf(resource) : stack.addressOf(resource)];
  }
  return reached(resource, toPath(link.id))
    .filter(({ path }) => allHold(resource, when, path))
    .map(({ path }) => stack.addressIn(resource, formatPath(path), [armType]));
}

/** For each Azure object, the first resource that changes it in the way that `actor` describes. */
function playersOf(actor: Actor, armType: string, stack: Stack): Map<Address, Resource> {
  const byArmType = entry(stack.derive(earlierAnswers), actor, () => new Map<string, Map<Address, Resource>>());
  return entry(byArmType, armType, () => {
    const players = new Map<Address, Resource>();
    for (const resource of actor.types.flatMap((id) => stack.derive(resourcesByType).get(id) ?? [])) {
      for (const address of objectsOf(resource, actor, armType, stack)) {
        if (address !== undefined && !players.has(address)) players.set(address, resource);
      }
    }
    return players;
  });
}

type ActorTarget = [address: Address | undefined, armType: string];

/** The addresses and ARM types under which `playersOf` holds the resources that change the target. */
function placesOfActor(target: Resource, actor: Actor, stack: Stack): ActorTarget[] {
  if (isNamed(actor.link)) return placesNamedBy(target, actor.link.namedBy, actor.types, stack);
  const own = addressOf(target.type)?.armType ?? "";
  return [namesParent(actor) ? [stack.parentAddressOf(target), parentArmTypeOf(own)] : [stack.addressOf(target), own]];
}

function placesNamedBy(target: Resource, pattern: string, types: readonly string[], stack: Stack): ActorTarget[] {
  const steps = toPath(pattern);
  // A plain path is also read under an unknown parent, where the dependency names the actor.
  const inputs = steps.includes(WILDCARD) ? reached(target, steps).map(({ path }) => formatPath(path)) : [pattern];
  // Only the type of a resource in the stack carries a team's own address.
  const armTypes = types.flatMap((id) => {
    const [resource] = stack.derive(resourcesByType).get(id) ?? [];
    return (resource && addressOf(resource.type)?.armType) ?? [];
  });
  return armTypes.flatMap((armType) =>
    inputs.map((input): ActorTarget => [stack.addressIn(target, input, [armType]), armType]),
  );
}

/** A resource of the stack that is certain to change the target in one of these ways. */
export const actorOn = (target: Resource, stack: Stack, actors: readonly Actor[]): Resource | undefined =>
  actors
    .flatMap((actor) =>
      placesOfActor(target, actor, stack).map(([address, armType]) =>
        address === undefined ? undefined : playersOf(actor, armType, stack).get(address),
      ),
    )
    .find(Boolean);
