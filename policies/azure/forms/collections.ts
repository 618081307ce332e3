import type { FormsOf } from "../../facts/schema";
import { parseIpRange } from "../../model/ip-address";
import { isList, isObject, type Value } from "../../model/value";
import { type Flaw, refused, rewritten } from "./flaw";

export const collectionJudges: Record<FormsOf<"collections">, (value: Value) => Flaw | undefined> = {
  "lower-case-keys"(map) {
    if (!isObject(map) || !Object.keys(map).some((key) => /[A-Z]/.test(key))) return undefined;
    return rewritten("letter-case", "The keys of this map come back in lower case", "Write every key in lower case.");
  },

  "one-ip-version"(list) {
    if (!isList(list)) return undefined;
    const sizes = new Set(list.map((member) => (typeof member === "string" ? parseIpRange(member)?.bits : undefined)));
    if (!sizes.has(32) || !sizes.has(128)) return undefined;
    return refused("address-form", "Azure refuses IPv4 and IPv6 in one rule.", "Write a rule for each.");
  },

  "not-two-zones"(list) {
    if (!isList(list) || !list.every((zone) => typeof zone === "string") || new Set(list).size !== 2) return undefined;
    const how = "Azure spreads an address that is given two zones over all the zones of its region";
    return { ...rewritten("value-form", how, "List every zone of the region, or only one."), replaces: true };
  },
};
