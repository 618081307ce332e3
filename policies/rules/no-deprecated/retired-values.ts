import { type RetiredValueFact, retiredValueFacts } from "../../catalog/curated/retired-values";
import { indexByType } from "../../catalog/fact";
import { parseArmId } from "../../model/arm-id";
import type { Finding } from "../../model/finding";
import type { Resource } from "../../model/resource";
import { isWord, type Value } from "../../model/value";

export const retiredValueFactsOf = indexByType(retiredValueFacts);

function isRetired(value: Value, fact: RetiredValueFact): boolean {
  if ("words" in fact) return fact.words.some((word) => isWord(value, word));
  if ("above" in fact) return typeof value === "number" && value > fact.above;
  const id = typeof value === "string" ? parseArmId(value) : undefined;
  return id !== undefined && isWord([id.namespace, id.segments[0]].join("/"), fact.idOf);
}

export function retiredValues(resource: Resource): Finding<"retired-value">[] {
  return retiredValueFactsOf(resource.type).flatMap((fact) =>
    fact.paths
      .flatMap((pattern) => resource.known(pattern))
      .filter(({ value }) => isRetired(value, fact))
      .map(({ path }) => ({
        kind: "retired-value",
        consequence: "fails",
        path,
        isAboutValue: true,
        problem: "Azure has retired this choice, and refuses it for a new resource.",
        advice: `${fact.advice} On a deployed stack, check the preview for a replacement.`,
      })),
  );
}
