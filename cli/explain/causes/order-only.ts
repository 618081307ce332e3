import { listOrderAt } from "../../../policies/facts/list-order";
import { factsOf } from "../../../policies/facts/store";
import { quoted } from "../../../policies/model/lists";
import { formatPath } from "../../../policies/model/property-path";
import { findDisorder } from "../../../policies/model/set-order";
import { fingerprintOf, isList, isObject, type ValueList } from "../../../policies/model/value";
import { looksEqual } from "../compare";
import { PROGRAM_OR_REFRESH } from "../origins/origin";
import { type Advice, byDeploying, orIgnore, undo } from "./advice";
import type { Classifier, Diagnosis } from "./cause";
import { keepOrIgnore } from "./real";

const reordered = (sortingCures: boolean, explanation: string, cure: string): Diagnosis => ({
  cause: "order-only",
  explanation,
  cure,
  sortingCures,
});

const beyondSorting = (explanation: string, advice: Advice): Diagnosis => ({
  ...reordered(false, explanation, advice.cure),
  ...advice,
});

function haveSameMembers(before: ValueList, after: ValueList, isSet: boolean): boolean {
  const membersOf = (list: ValueList): string[] => {
    const members = list.map(fingerprintOf).sort();
    return isSet ? [...new Set(members)] : members;
  };
  return looksEqual(membersOf(before), membersOf(after));
}

/** Objects have no order without keys to sort them by. */
const isSorted = (list: ValueList, keys: readonly string[]): boolean =>
  (keys.length > 0 || !list.some(isObject)) && !findDisorder(list, keys);

export const orderOnly: Classifier = (change, comparison) => {
  const { path, before, after, drifted } = change;
  const { type, unchanged } = comparison;
  if (!isList(before) || !isList(after) || looksEqual(before, after)) return undefined;
  const { order, keys = [] } = listOrderAt(type, path) ?? {};
  const azureReorders = order === "varies" || order === "varies-when-sorted";
  if (!haveSameMembers(before, after, !!order && order !== "meaningful" && !azureReorders)) return undefined;

  if (formatPath(path) === "record" && factsOf("records-input", type)[0]?.formerField) {
    const explanation = "This deprecated input comes back in a shuffled order. Sorting will not cure it.";
    return reordered(false, explanation, "Write `records` instead, as a sorted list of plain strings.");
  }
  if (order === "meaningful" || (!order && !drifted)) {
    const meaning = order ? "has meaning" : "is not known to be meaningless";
    const explanation = `The members are the same, but their order changes, and the order of this list ${meaning}.`;
    const advice = drifted ? keepOrIgnore(change, comparison) : { cure: undo("restore the old order", comparison) };
    return { cause: "real", explanation, ...advice };
  }

  const sort = `Sort the list${keys.length > 0 ? ` by ${keys.map(quoted).join(", then ")}` : ""}, without repeats.`;
  const followAzure = (explanation: string): Diagnosis =>
    beyondSorting(
      explanation,
      orIgnore("Write the list in the order that Azure returns.", "If that order varies,", change, comparison),
    );
  if (azureReorders && !drifted) {
    return {
      ...followAzure("The members are the same. Azure can reorder this list, so sorting is not known to cure it."),
      attribution: unchanged ? { origin: "azure" } : PROGRAM_OR_REFRESH,
    };
  }
  if (drifted && (azureReorders || !isSorted(before, keys))) {
    return followAzure("Azure returns the same members in an order of its own. Sorting will not cure it.");
  }
  if (drifted) return reordered(true, "Azure returns the same members sorted. Sorting will cure it.", sort);
  if (!isSorted(after, keys)) {
    const explanation = "The program lists the same members in another order. Sorting will cure it.";
    return { ...reordered(true, explanation, sort), attribution: { origin: "program" } };
  }
  return beyondSorting(
    "The program's list is sorted already, and state holds the same members in another order. Sorting cannot do more.",
    byDeploying(
      "Deploy once to store this order. If the diff returns after a refresh, write the list in the order that Azure returns.",
      change,
      comparison,
    ),
  );
};
