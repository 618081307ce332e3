import type { ResourceType } from "../model/type-token";
import { droppedTypesFacts } from "./curated/dropped-types";
import { indexByType } from "./fact";
import type { Successor } from "../facts/catalog/format";
import { typeEntryOf } from "../facts/catalog/generated-data";
import { resolveType } from "../facts/catalog/resource-types";

const factsOf = indexByType(droppedTypesFacts);

/** A type's end in a major that is not yet released. */
export interface PlannedDrop {
  readonly major: number;
  readonly successors: readonly Successor[];
}

export function plannedDropOf(type: ResourceType): PlannedDrop | undefined {
  const [fact] = factsOf(type);
  if (!fact) return undefined;
  return { major: fact.major, successors: fact.successors ?? typeEntryOf(resolveType(type.id))?.successors ?? [] };
}
