// The day, or the month, that Microsoft has announced for a retirement.
import * as z from "zod";
import { counted } from "./lists";

const DAY = 86_400_000;

export const horizonOption = z
  .int()
  .min(0, "must be a number of days, or null for no horizon")
  .nullable()
  .default(365)
  .describe("How many days ahead a retirement is reported. With null, every announced retirement is reported.");

/** In whole days of UTC, and negative for the past. A month counts from its first day. */
const daysUntil = (date: string, now: Date): number => Date.parse(date) / DAY - Math.floor(now.getTime() / DAY);

export const isBeyondHorizon = (date: string | undefined, horizonDays: number | null, now: Date): boolean =>
  date !== undefined && horizonDays !== null && daysUntil(date, now) > horizonDays;

/** The start of a sentence, such as "In 59 days, on 2027-02-27, Azure retires", with the verb in its right tense. */
export function whenAzure(date: string, now: Date, [present, past]: readonly [string, string]): string {
  const days = daysUntil(date, now);
  const isMonth = date.length === "YYYY-MM".length;
  const [isNow, count] = [now.toISOString().startsWith(date), counted(Math.abs(days), "day")];
  const distance = isNow ? (isMonth ? "This month" : "Today") : days > 0 ? `In ${count}` : `${count} ago`;
  return `${distance}, ${isMonth ? "in" : "on"} ${date}, Azure ${isNow || days > 0 ? present : past}`;
}
