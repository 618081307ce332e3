import type { Flaw, Kind } from "../../azure/forms/flaw";
import { shortRegion } from "../../azure/spellings";
import { listOrdersOf } from "../../facts/list-order";
import type { Fact } from "../../facts/schema";
import type { Finding } from "../../model/finding";
import { quoted } from "../../model/lists";
import type { Resource } from "../../model/resource";
import { findDisorder } from "../../model/set-order";
import { isList, type Value } from "../../model/value";
import { toFinding } from "./values";

export function* reorderedLists(resource: Resource): Iterable<Finding<Kind>> {
  for (const fact of listOrdersOf(resource.type)) {
    for (const { path, value } of resource.known(fact.path)) {
      const flaw = judgeOrder(value, fact);
      if (flaw && !resource.isPartlyIgnored(path)) yield toFinding(flaw, path, resource, fact);
    }
  }
}

/** An order that only `varies` has no known cure, so it is left to `explain`, which sees whether it did vary. */
function judgeOrder(list: Value, { keys, order: known, keysAreRegions }: Fact<"list-order">): Flaw | undefined {
  if (!isList(list) || list.length < 2) return undefined;
  const finding = { kind: "reordered-list", consequence: "diffs" } as const;
  if (known === "varies-when-sorted") {
    return {
      ...finding,
      problem:
        "The provider compares this list by position, and Azure returns it in another order even when it is sorted.",
      advice: "Add it to `ignoreChanges`, which also stops your own later changes to it.",
    };
  }
  if (known !== "unproven" || !findDisorder(list, keys, keysAreRegions ? shortRegion : undefined)?.unsorted)
    return undefined;
  const order = keys.length === 0 ? "sorted" : `sorted by ${keys.map(quoted).join(", then ")}`;
  return {
    ...finding,
    problem: "The provider compares this set by position, so a change of order alone shows as a diff.",
    advice: `Keep it ${order}, and check the preview when you first sort it.`,
  };
}
