// The one guess at whether two names stand for the same input.
import { isSlipFor } from "./nearest";

/**
 * - `respelt`: the same words, as in `ip_rule` and `ipRules`, or `enableRbac` and `rbacEnabled`.
 * - `succeeded`: as providers name a successor: `vaultId` after `vaultName`, `authEnabled` after `authDisabled`.
 * - `similar`: one holds the other, as `availabilityZones` holds `zones`, or they differ by a slip.
 */
export type Likeness = "respelt" | "succeeded" | "similar";

export function likenessOf(old: string, next: string): Likeness | undefined {
  const [was, is] = [lettersOf(old), lettersOf(next)];
  if (was === is || wordsOf(old) === wordsOf(next)) return "respelt";
  if (next === old.replace(/(?<=.)Name$/, "Id").replace(/(?<=.)Disabled$/, "Enabled")) return "succeeded";
  return was.includes(is) || is.includes(was) || isSlipFor(next, old) ? "similar" : undefined;
}

/** Whether one of two paths to a switch turns the setting on, and the other turns it off. */
export const areOpposites = (one: string, other: string): boolean => isNegative(one) !== isNegative(other);

const isNegative = (path: string): boolean => /disable[^.]*$/i.test(path);

export const lettersOf = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

const wordsOf = (name: string): string =>
  name
    .split(/[\s_-]|(?<=[a-z\d])(?=[A-Z])/)
    .map((word) =>
      word
        .toLowerCase()
        .replace(/ies$/, "y")
        .replace(/(?<=x)es$|s$|(?<=^enable)d$/, ""),
    )
    .sort()
    .join(" ");
