import { forcesReplacement } from "../../facts/catalog/replacement";
import { whyNotReportedBy } from "../../facts/list-order";
import type { Fact } from "../../facts/schema";
import { toPath } from "../../model/property-path";
import type { ResourceType } from "../../model/type-token";

export function* whyUnused(fact: Fact, type: ResourceType): Iterable<string> {
  if (fact.kind !== "list-order" || fact.order === "meaningful" || fact.order === "varies") return;
  const reasons = [...whyNotReportedBy("sorted-set-fields", fact, type)];
  if (reasons.length > 0) yield* reasons;
  else if (forcesReplacement(type, toPath(fact.path)))
    yield `A change of \`${fact.path}\` can replace ${type.id}, so this policy never asks for it to be sorted. Give the fact to canonical-values, with the order \`unproven\`.`;
  else if (fact.keysAreRegions) yield "This policy sorts keys as they are written. Remove `keysAreRegions`.";
}
