import type { Flaw } from "../../azure/forms/flaw";
import { shortRegion } from "../../azure/spellings";
import type { Fact } from "../../facts/schema";
import { findDisorder } from "../../model/set-order";
import { isList, type Value } from "../../model/value";

const IGNORE = "add it to `ignoreChanges`, which also stops your own later changes to it";

/** The orders that sorting is not known to cure. `sorted-set-fields` has the others. */
const REPORTED: readonly Fact<"list-order">["order"][] = ["unproven", "varies", "varies-when-sorted"];

/** Where sorting may yet help, a sorted list passes: its author has done what a program can do. */
export function judgeOrder(list: Value, { keys, order: known, keysAreRegions }: Fact<"list-order">): Flaw | undefined {
  if (!REPORTED.includes(known) || !isList(list) || list.length < 2) return undefined;
  const finding = { kind: "reordered-list", consequence: "diffs" } as const;
  const problem = "This list is compared by position, but can be read back in another order.";
  if (known === "varies-when-sorted") {
    return { ...finding, problem: `${problem} Sorting does not help.`, advice: `If it shows a diff, ${IGNORE}.` };
  }
  if (!findDisorder(list, keys, keysAreRegions ? shortRegion : undefined)?.unsorted) return undefined;
  const order = keys.length === 0 ? "sorted" : `sorted by ${keys.map((key) => `\`${key}\``).join(", then ")}`;
  if (known === "unproven") {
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
