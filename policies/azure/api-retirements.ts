import type { ApiVersion } from "../model/api-version";
import { memoise } from "../model/memoise";
import { type ApiRetirement, apiRetirements } from "../catalog/curated/api-retirements";

/** In this form, a type lies in each one that it starts with. */
const asPrefix = (armType: string): string => `${armType.toLowerCase()}/`;

const prefixed = apiRetirements.map((notice) => ({ notice, prefixes: notice.armTypes.map(asPrefix) }));

/** The notices that hold for each of these ARM types. */
const noticesFor = memoise((armTypes: readonly string[]): readonly ApiRetirement[] => {
  if (armTypes.length === 0) return [];
  const types = armTypes.map(asPrefix);
  return prefixed
    .filter(({ prefixes }) => types.every((type) => prefixes.some((prefix) => type.startsWith(prefix))))
    .map(({ notice }) => notice);
});

export const hasRetirements = (armTypes: readonly string[]): boolean => noticesFor(armTypes).length > 0;

/** The notice that retires the version, whatever today's date. */
export const retirementOf = (armTypes: readonly string[], { text, date }: ApiVersion): ApiRetirement | undefined =>
  noticesFor(armTypes).find(({ versions }) =>
    "before" in versions ? date < versions.before : versions.includes(text),
  );
