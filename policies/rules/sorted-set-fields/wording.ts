import type { SortKeys } from "../../model/set-order";
import { isObject, type ValueList } from "../../model/value";

/** Why a list is checked. */
export type Cause = "by-position" | "comes-back-sorted" | "ignored" | "team";

export const UNSORTED: Record<Cause, string> = {
  "by-position": "This set is compared by position, so the same members in another order redeploy the resource.",
  "comes-back-sorted": "This set is read back sorted and compared by position, so any other order shows as a diff.",
  ignored: "This set is not sorted. The provider ignores its order, but `includeProviderSets` asks for one.",
  team: "The option `fields` names this list as a set, and it is not sorted.",
};

export const REPEATS: Record<Cause, string> = {
  "by-position": "This set repeats a member. Azure keeps each member once, so the list never reads back as written.",
  "comes-back-sorted": "This set repeats a member, which adds nothing and may not be read back.",
  ignored: "This set repeats a member, which the provider drops.",
  team: "The option `fields` names this list as a set, and it repeats a member.",
};

const STRINGS = "by character code, so capitals come first and 10 comes before 9";

/** How to sort the list, exactly enough to do it in any language. */
export function howToSort(list: ValueList, keys: SortKeys): string {
  if (!isObject(list[0])) return typeof list[0] === "number" ? "Sort it, smallest first." : `Sort it ${STRINGS}.`;
  const order =
    keys === "whole"
      ? "every field, taking the fields in the order of their names"
      : keys.map((key) => `\`${key}\``).join(", then ");
  return `Sort it by ${order}: numbers by value, strings by character code. Leave each member as it is.`;
}
