import type { FormsOf } from "../../facts/schema";
import { quoted } from "../../model/lists";
import { isWord } from "../../model/value";
import { type Flaw, type Judge, refused, rewritten } from "./flaw";

const KIND = "value-form";

export const settingJudges: Record<FormsOf<"settings">, Judge> = {
  gibibytes(text) {
    if (!/^\d{1,9}(?:\.\d{1,9})? ?(?:[KM]i?B?|GB?|GiB)?$/i.test(text)) return undefined;
    const advice = "Write gibibytes, as a number with at most two decimals followed by `Gi`.";
    return refused(KIND, "Container Apps refuses memory in any unit but `Gi`.", advice);
  },

  "shortest-gibibytes"(text) {
    const whole = /^(\d{1,9})\.0{1,2}Gi$/.exec(text)?.[1];
    if (whole === undefined) return undefined;
    const advice = "Leave out the point and the zeros after it.";
    return rewritten(KIND, "Azure stores a whole amount of memory without decimals", advice, `${whole}Gi`);
  },

  "no-utf8-alias"(text) {
    if (!/^utf8(?:_|$)/i.test(text)) return undefined;
    const how = "MySQL 8 returns this character set under its full name";
    const advice = "On MySQL 8, add `mb3` to the character set's name, in `charset` and in `collation`.";
    return { ...rewritten(KIND, how, advice), consequence: "replaces", replaces: true };
  },

  "no-etag-path"(text) {
    if (text !== '/"_etag"/?') return undefined;
    const how = "The provider hides this path when it reads the container";
    return rewritten(KIND, how, "Take it out of the list: Azure always excludes it.");
  },
};

export function judgeWord(text: string, words: readonly string[]): Flaw | undefined {
  const canonical = words.find((word) => isWord(text, word));
  if (canonical === undefined || canonical === text) return undefined;
  // Every word is named, so that the message does not tell which one the program chose.
  const advice = `Keep to the letter case of ${words.map(quoted).join(" or ")}.`;
  return rewritten(
    "letter-case",
    "Azure accepts this value in any letter case but stores it in one",
    advice,
    canonical,
  );
}

export function judgeLowerCase(text: string): Flaw | undefined {
  if (!/[A-Z]/.test(text)) return undefined;
  return rewritten(
    "letter-case",
    "Azure stores this value in lower case",
    "Write it in lower case.",
    text.toLowerCase(),
  );
}
