import type { FormsOf } from "../../facts/schema";
import { formatIpv6, parseIpRange } from "../../model/ip-address";
import { type Flaw, type Judge, refused, rewritten } from "./flaw";

const LONGEST_TXT_PIECE = 255;

const naming = (flaw: Flaw): Flaw => ({ ...flaw, replaces: true });

export const dnsJudges: Record<FormsOf<"dns">, Judge> = {
  "lower-case-name"(text) {
    if (!/[A-Z]/.test(text)) return undefined;
    const problem =
      "Azure stores DNS names in lower case. Once state holds that spelling, as after an import, a name with capitals replaces the resource.";
    return naming({ kind: "dns-name", consequence: "replaces", problem, advice: "Write the name in lower case." });
  },

  "no-final-dot"(text) {
    if (!text.endsWith(".")) return undefined;
    const advice = "Leave the dot out. A record's name is relative to its zone, and `@` stands for the zone itself.";
    return naming(refused("dns-name", "Azure refuses the name of a zone or a record that ends in a dot.", advice));
  },

  "two-labels"(text) {
    if (text.includes(".")) return undefined;
    const advice = "Set this input to the whole domain name: a generated name will not do.";
    return naming(refused("dns-name", "Azure refuses a zone whose name has only one label.", advice));
  },

  "dns-label"(text) {
    if (!/[A-Z]/.test(text)) return undefined;
    const problem = "Azure refuses a domain name label that has capitals.";
    return refused("dns-name", problem, "Write the label in lower case.", text.toLowerCase());
  },

  "short-ipv6"(text) {
    const range = parseIpRange(text);
    if (range?.bits !== 128 || range.prefix !== undefined) return undefined;
    const canonical = formatIpv6(range.address);
    if (canonical === text) return undefined;
    const advice = "Write it in lower case, without leading zeros, and with `::` for the longest run of zero groups.";
    return rewritten("record-value", "Azure stores an IPv6 address in its shortest form", advice, canonical);
  },

  "txt-piece"(text) {
    if (text.length <= LONGEST_TXT_PIECE) return undefined;
    return refused(
      "record-value",
      `Azure refuses a piece of a TXT value that is longer than ${LONGEST_TXT_PIECE} characters.`,
      "Split it into several strings in the same `value` list. Readers join them in order.",
    );
  },
};
