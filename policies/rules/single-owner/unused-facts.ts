import type { Fact } from "../../facts/schema";

export function* whyUnused(fact: Fact): Iterable<string> {
  if (fact.kind !== "inline-and-standalone") return;
  for (const field of ["advisory", "keepsUnlisted"] as const) {
    if (fact[field])
      yield `This policy reports the conflict at its own level, whatever \`${field}\` says. Remove that field, or give the fact to externally-managed-fields instead.`;
  }
}
