import type { FormsOf } from "../../facts/schema";
import { isWord } from "../../model/value";
import { type Judge, refused, rewritten } from "./flaw";

const KIND = "date-time";

const INSTANT = /^\d{4}-\d\d-\d\dT\d\d:\d\d:(\d\d)(\.\d{1,9})?(?:Z|[+-]\d\d:\d\d)$/;
const DAY_OF_MONTH = /^\d{4}-\d\d-(\d\d)(?:T|$)/;

/** The other grains follow the billing period, which can start on any day. */
const CALENDAR_GRAINS = ["Monthly", "Quarterly", "Annually"];

export const timeJudges: Record<FormsOf<"times">, Judge> = {
  "iana-utc"(text) {
    if (text !== "UTC") return undefined;
    const advice = "Put `Etc/` in front of the name.";
    return rewritten("time-zone", "Azure stores this time zone under its IANA name", advice, "Etc/UTC");
  },

  "utc-seconds"(text) {
    if (!INSTANT.test(text) || (text.endsWith("Z") && !text.includes("."))) return undefined;
    const advice = "Write it as `YYYY-MM-DDThh:mm:ssZ`, with no offset and no fraction of a second.";
    return rewritten(KIND, "Key Vault stores this time in UTC and in whole seconds", advice, inUtcSeconds(text));
  },

  "whole-minute"(text) {
    if ((INSTANT.exec(text)?.[1] ?? "00") === "00") return undefined;
    return rewritten(KIND, "Azure drops the seconds of this time", "Write a time on a whole minute.");
  },

  "first-of-month"(text, resource) {
    const grain = resource.get("timeGrain");
    if ((DAY_OF_MONTH.exec(text)?.[1] ?? "01") === "01" || !CALENDAR_GRAINS.some((each) => isWord(grain, each))) {
      return undefined;
    }
    // With an offset, the last day of a month can be the first of the next in UTC.
    if (INSTANT.test(text) && inUtcSeconds(text)?.includes("-01T")) return undefined;
    const problem = "Azure refuses a budget that starts in the middle of a month.";
    return refused(KIND, problem, "Start it on the first day of a month.");
  },
};

/** Undefined for a date that does not exist, which `Date` would move to another day. */
function inUtcSeconds(instant: string): string | undefined {
  const day = instant.slice(0, "YYYY-MM-DD".length);
  const time = new Date(instant);
  if (Number.isNaN(time.getTime()) || !new Date(day).toISOString().startsWith(day)) return undefined;
  return time.toISOString().replace(/\.\d{3}Z$/, "Z");
}
