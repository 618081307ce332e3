import type { Fact } from "../../facts/schema";
import { retirementsNear } from "../../facts/store";
import type { ApiVersion } from "../../model/api-version";
import { memoise } from "../../model/memoise";
import { isWord } from "../../model/value";

/** In this form, a type lies in each one that it starts with. */
const asPrefix = (armType: string): string => `${armType.toLowerCase()}/`;

/** The notices that hold for each of these ARM types. */
const noticesFor = memoise((armTypes: readonly string[]): readonly Fact<"api-retirement">[] => {
  const [first] = armTypes;
  const isCovered = (notice: Fact<"api-retirement">): boolean =>
    armTypes.every((type) => notice.types.some((outer) => asPrefix(type).startsWith(asPrefix(outer))));
  const withOwnCaution = (notice: Fact<"api-retirement">): Fact<"api-retirement"> =>
    armTypes.some((type) => isWord(type, notice.cautionFor ?? type)) ? notice : { ...notice, caution: undefined };
  return first === undefined ? [] : retirementsNear(first).filter(isCovered).map(withOwnCaution);
});

export const hasRetirements = (armTypes: readonly string[]): boolean => noticesFor(armTypes).length > 0;

/** The notice that retires the version, whatever today's date. */
export const retirementOf = (
  armTypes: readonly string[],
  { text, date }: ApiVersion,
): Fact<"api-retirement"> | undefined =>
  noticesFor(armTypes).find(({ versions }) =>
    "before" in versions ? date < versions.before : versions.includes(text),
  );
