import { isSamePlace, type Path } from "../model/property-path";
import type { ResourceType } from "../model/type-token";
import type { Fact } from "./schema";
import { factsOf } from "./store";

/** What is known of a type's lists. A list whose order has meaning has no other fact, even if the provider has a set. */
export function listOrdersOf(type: ResourceType): Fact<"list-order">[] {
  const facts = factsOf("list-order", type);
  const meaningful = facts.filter(({ order }) => order === "meaningful");
  return facts.filter((fact) => fact.order === "meaningful" || !meaningful.some(({ path }) => path === fact.path));
}

export const listOrderAt = (type: ResourceType, path: Path): Fact<"list-order"> | undefined =>
  listOrdersOf(type).find((fact) => isSamePlace(fact.path, path));
