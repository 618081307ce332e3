import { addressSpecOf } from "../catalog/addresses";
import { memoise } from "../model/memoise";
import { Projection } from "../model/projection";
import { toPath } from "../model/property-path";
import type { Digest, Resource } from "../model/resource";
import type { Rule } from "../model/rule";
import { addressInputs } from "../model/stack-member";
import type { ResourceType } from "../model/type-token";

interface Needs {
  readonly projection: Projection;
  readonly digests: readonly Digest[];
}

/** One rule records for all, so an exception must wait: `judgeStack` meets it again, under the rule that threw. */
function keptBy(part: NonNullable<Rule["stack"]>, type: ResourceType): readonly string[] | undefined {
  try {
    return part.keep(type);
  } catch {
    return [];
  }
}

function needsOf(rules: readonly Rule[], type: ResourceType): Needs | undefined {
  const spec = addressSpecOf(type);
  const interested = rules.flatMap(({ stack }) => {
    const kept = stack && keptBy(stack, type);
    return kept ? [{ kept, derives: stack.derives }] : [];
  });
  if (!spec && interested.length === 0) return undefined;
  const inputs = [...(spec ? addressInputs(spec) : []), ...interested.flatMap((part) => part.kept)];
  return {
    projection: new Projection([...new Set(inputs)].map(toPath)),
    digests: interested.flatMap((part) => part.derives ?? []),
  };
}

/** Makes a function that cuts a resource down to what the stack rules read, or to nothing. */
export function rememberFor(rules: readonly Rule[]): (resource: Resource) => Resource | undefined {
  const needsOfType = memoise((type: ResourceType) => needsOf(rules, type));
  return (resource) => {
    const needs = needsOfType(resource.type);
    return needs && resource.keeping(needs.projection, needs.digests);
  };
}
