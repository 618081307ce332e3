import type { Address } from "../addresses";
import { identify } from "../../catalog/generated-data";
import { addressOf, resolveType } from "../../facts/store";
import { groupBy } from "../../model/group-by";
import type { Resource } from "../../model/resource";
import type { Stack } from "../stack";

/** The standalone resources that share one input with their parent. */
export interface Standalones {
  /** Sorted by URN. */
  readonly resources: readonly [Resource, ...Resource[]];
  /** In the same order, for a finding's `about`. */
  readonly urns: readonly string[];
}

/** Types that manage the same ARM type are of one kind. A type without a built-in address is a kind of its own. */
const kindOf = (token: string): string => addressOf(resolveType(token))?.armType ?? identify(token).id;

/** The resources inside each Azure object, sorted by URN as the stack is. */
const resourcesInside = (stack: Stack): Map<Address, { resource: Resource }[]> =>
  groupBy(
    stack.resources.flatMap((resource) => stack.addressesAround(resource).map((address) => ({ address, resource }))),
    ({ address }) => address,
  );

/** Caches `standalonesIn` by address, so that the time stays linear when many duplicate parents have many children. */
const earlierAnswers = (): Map<string, Standalones | undefined> => new Map();

/** The resources that certainly lie in the parent's Azure object, and are like one of these types. */
export function standalonesIn(parent: Resource, stack: Stack, types: readonly string[]): Standalones | undefined {
  const address = stack.addressOf(parent);
  const inside = stack.derive(resourcesInside).get(address);
  if (!inside) return undefined;
  const [answers, question] = [stack.derive(earlierAnswers), [address, ...types].join("\n")];
  if (!answers.has(question)) {
    const kinds = new Set(types.map(kindOf));
    const found = inside.map(({ resource }) => resource).filter(({ type }) => kinds.has(kindOf(type.id)));
    const [first, ...others] = found;
    answers.set(question, first && { resources: [first, ...others], urns: found.map(({ urn }) => urn) });
  }
  return answers.get(question);
}
