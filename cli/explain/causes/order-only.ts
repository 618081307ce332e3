import { recordInputFacts } from "../../../policies/catalog/curated/record-inputs";
import { indexByType } from "../../../policies/catalog/fact";
import { orderOf, providerSetsOf, reorderedListsOf, sortableListsOf } from "../../../policies/facts/list-order";
import { covers, formatPath, type Path, toPath } from "../../../policies/model/property-path";
import { findDisorder } from "../../../policies/model/set-order";
import type { ResourceType } from "../../../policies/model/type-token";
import { isList, isObject, type ValueList } from "../../../policies/model/value";
import { fingerprintOf, looksEqual } from "../compare";
import type { Classifier, Diagnosis } from "./cause";
import { realChange } from "./real";

const recordFactsOf = indexByType(recordInputFacts);

const reordered = (sortingCures: boolean, explanation: string, cure: string): Diagnosis => ({
  cause: "order-only",
  explanation,
  cure,
  sortingCures,
});

function haveSameMembers(before: ValueList, after: ValueList, isSet: boolean): boolean {
  const membersOf = (list: ValueList): string[] => {
    const members = list.map(fingerprintOf).sort();
    return isSet ? [...new Set(members)] : members;
  };
  return looksEqual(membersOf(before), membersOf(after));
}

function sortKeysOf(type: ResourceType, path: Path): readonly string[] {
  const facts = [...sortableListsOf(type), ...reorderedListsOf(type), ...providerSetsOf(type)];
  return facts.find((fact) => toPath(fact.path).length === path.length && covers(toPath(fact.path), path))?.keys ?? [];
}

/** Objects have no order without keys to sort them by. */
const isSorted = (list: ValueList, keys: readonly string[]): boolean =>
  (keys.length > 0 || !list.some(isObject)) && !findDisorder(list, keys);

export const orderOnly: Classifier = ({ path, before, after, drifted }, { type, providerVersion }) => {
  if (!isList(before) || !isList(after) || looksEqual(before, after)) return undefined;
  const order = orderOf(type, path, providerVersion);
  if (!haveSameMembers(before, after, order === "sorting-cures" || order === "provider-ignores")) return undefined;

  if (formatPath(path) === "record" && recordFactsOf(type)[0]?.retired) {
    const explanation = "This deprecated input comes back in a shuffled order. Sorting will not cure it.";
    return reordered(false, explanation, "Write `records` instead, as a sorted list of plain strings.");
  }
  if (order === "meaningful" || (!order && !drifted)) {
    const meaning = order ? "has meaning" : "is not known to be meaningless";
    const explanation = `The members are the same, but their order changes, and the order of this list ${meaning}.`;
    return realChange(explanation, "If you did not mean it, restore the old order.");
  }

  const keys = sortKeysOf(type, path);
  const sort = `Sort the list${keys.length > 0 ? ` by ${keys.map((key) => `\`${key}\``).join(", then ")}` : ""}, without repeats.`;
  const followAzure =
    "Write the list in the order that Azure returns. If that order varies, add the path to `ignoreChanges`.";
  if (order === "azure-reorders" && !drifted) {
    return reordered(
      false,
      "The members are the same. Azure can reorder this list, so sorting is not known to cure it.",
      followAzure,
    );
  }
  if (drifted && (order === "azure-reorders" || !isSorted(before, keys))) {
    return reordered(
      false,
      "Azure returns the same members in an order of its own. Sorting will not cure it.",
      followAzure,
    );
  }
  if (drifted) return reordered(true, "Azure returns the same members sorted. Sorting will cure it.", sort);
  if (!isSorted(after, keys)) {
    return reordered(true, "The program lists the same members in another order. Sorting will cure it.", sort);
  }
  return reordered(
    false,
    "The program's list is sorted already, and state holds the same members in another order. Sorting cannot do more.",
    "Deploy once to store this order. If the diff returns after a refresh, write the list in the order that Azure returns.",
  );
};
