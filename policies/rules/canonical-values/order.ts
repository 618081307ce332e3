import type { ReorderedFact } from "../../catalog/curated/list-orders/list-fact";
import { findDisorder } from "../../model/set-order";
import { isList, type Value } from "../../model/value";
import type { Flaw } from "../../azure/forms/flaw";

const IGNORE = "add it to `ignoreChanges`, which also stops your own later changes to it";

const shortRegion = (region: string): string => region.toLowerCase().replaceAll(" ", "");

/** Where sorting may yet help, a sorted list passes: its author has done what a program can do. */
export function judgeOrder(
  list: Value,
  { keys, sortingFails, positionOnly, keysAreRegions }: ReorderedFact,
): Flaw | undefined {
  if (!isList(list) || list.length < 2) return undefined;
  const finding = { kind: "reordered-list", consequence: "diffs" } as const;
  const problem = "This list is compared by position, but can be read back in another order.";
  if (sortingFails) {
    return { ...finding, problem: `${problem} Sorting does not help.`, advice: `If it shows a diff, ${IGNORE}.` };
  }
  if (!findDisorder(list, keys, keysAreRegions ? shortRegion : undefined)?.unsorted) return undefined;
  const order = keys.length === 0 ? "sorted" : `sorted by ${keys.map((key) => `\`${key}\``).join(", then ")}`;
  if (positionOnly) {
    return {
      ...finding,
      problem: "This set is compared by position, so a change of order alone shows as a diff.",
      advice: `Keep it ${order}, and check the preview when you first sort it.`,
    };
  }
  return {
    ...finding,
    problem: `${problem} Sorting steadies the program's order, but is not known to cure that.`,
    advice: `Keep it ${order}. If a diff remains, ${IGNORE}.`,
  };
}
