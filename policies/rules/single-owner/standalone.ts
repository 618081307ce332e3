import { addressSpecOf } from "../../catalog/addresses";
import type { Resource } from "../../model/resource";
import type { Stack } from "../../model/stack";

/** The standalone resources that share one input with their parent. */
export interface Standalones {
  /** Sorted by URN. */
  readonly resources: readonly [Resource, ...Resource[]];
  /** In the same order, for a finding's `about`. */
  readonly urns: readonly string[];
}

/** The resources of each ARM type inside each Azure object. */
function resourcesInside(stack: Stack): Map<string, Resource[]> {
  const index = new Map<string, Resource[]>();
  for (const resource of stack.resources) {
    const armType = addressSpecOf(resource.type)?.armType;
    if (armType === undefined) continue;
    for (const address of stack.addressesAround(resource)) {
      const key = `${armType} ${address}`;
      const inside = index.get(key) ?? [];
      index.set(key, inside);
      inside.push(resource);
    }
  }
  return index;
}

/** Parents that manage one object share an answer, so that many duplicates with many children stay linear. */
const earlierAnswers = (): Map<string, Standalones | undefined> => new Map();

/** The resources that certainly lie in the parent's Azure object, and have one of these ARM types below the parent's. */
export function standalonesIn(parent: Resource, stack: Stack, armTypes: readonly string[]): Standalones | undefined {
  const parentType = addressSpecOf(parent.type)?.armType ?? "";
  const keys = armTypes.map((armType) => `${parentType}/${armType} ${stack.addressOf(parent)}`);
  const answers = stack.derive(earlierAnswers);
  const question = keys.join("\n");
  if (!answers.has(question)) {
    const index = stack.derive(resourcesInside);
    const found = keys.flatMap((key) => index.get(key) ?? []).sort((left, right) => (left.urn < right.urn ? -1 : 1));
    const [first, ...others] = found;
    answers.set(question, first && { resources: [first, ...others], urns: found.map(({ urn }) => urn) });
  }
  return answers.get(question);
}
