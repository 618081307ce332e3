import { isSpread } from "../../facts/inputs-read";
import type { Fact } from "../../facts/schema";

export const whyUnused = (fact: Fact): string[] =>
  fact.kind === "weight" && fact.split && isSpread(fact)
    ? [
        "Each member of its `split` is a resource of its own, and this policy sees one resource at a time. " +
          "Give the fact to weighted-routing. To have its `range` checked, keep it here too, without `split`.",
      ]
    : [];
