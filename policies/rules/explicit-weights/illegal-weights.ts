import type { Fact, Split } from "../../facts/schema";
import type { Finding } from "../../model/finding";
import { HIDDEN_SECRET } from "../../model/raw-values";
import {
  type InlineGroup,
  isSecret,
  type WeightedMember,
  SENTINEL_WEIGHT,
  ZERO_IS_VALID,
} from "../../azure/weights/members";

/** Fractions such as 33.3 do not add up exactly in binary. */
const rounded = (total: number): number => Number(total.toFixed(6));

function isLegal(weight: number, { range, fractional }: Fact<"weight">): boolean {
  if (!range) return weight !== SENTINEL_WEIGHT;
  return weight >= range[0] && weight <= range[1] && (fractional ?? Number.isInteger(weight));
}

export function illegalWeight(member: WeightedMember): Finding<"sentinel-weight" | "weight-out-of-range"> | undefined {
  const { weight, fact, path, weightPath } = member;
  if (typeof weight !== "number" || isLegal(weight, fact)) return undefined;
  const place = {
    consequence: "fails",
    path: weightPath,
    // A bare weight is a value in a map, so its path ends with a key that may be secret.
    keysFrom: path.length === weightPath.length ? path.length - 1 : undefined,
    isAboutValue: true,
    source: fact.source,
    advice: adviceFor(weight, member),
  } as const;
  const shown = isSecret(member) ? HIDDEN_SECRET : weight;
  return weight === SENTINEL_WEIGHT
    ? {
        ...place,
        kind: "sentinel-weight",
        problem: `${shown} is not a valid weight. Older providers used it to mean "not set".`,
      }
    : { ...place, kind: "weight-out-of-range", problem: `The service does not accept ${shown} as a weight here.` };
}

function adviceFor(weight: number, member: WeightedMember): string {
  const { range, fractional, split } = member.fact;
  if (!range) return "Write the share of traffic that this destination should get.";
  const legal = `Write a ${fractional ? "" : "whole "}number from ${range[0]} to ${range[1]}.`;
  if (weight > 0 && !isSecret(member)) return legal;
  if (range[0] === 0) return `${legal} ${ZERO_IS_VALID}`;
  if (!split?.disabledBy) return legal;
  const [field, off] = split.disabledBy;
  return `${legal} To send this destination no traffic, set \`${field}\` to ${JSON.stringify(off)}.`;
}

/** If some weight is unknown or ignored, only a total that is already too high is reported. */
export function wrongTotal({ path, members }: InlineGroup, { total }: Split): Finding<"wrong-total"> | undefined {
  // An invalid weight is reported by itself, so the total is not reported as well.
  if (!total || members.length === 0 || members.some(illegalWeight)) return undefined;
  const weights = members.map(({ weight }) => weight).filter((weight) => typeof weight === "number");
  const sum = rounded(weights.reduce((left, right) => left + right, 0));
  const isWhole = weights.length === members.length;
  const isWrong =
    "atMost" in total ? sum > total.atMost : sum > Math.max(...total.oneOf) || (isWhole && !total.oneOf.includes(sum));
  if (!isWrong) return undefined;
  const shown = members.some(isSecret) ? HIDDEN_SECRET : sum;
  return {
    kind: "wrong-total",
    consequence: "fails",
    path,
    source: members[0]?.fact.source,
    problem: `The weights add up to ${shown}${isWhole ? "" : " or more"}, which the service does not accept.`,
    advice: `Make the weights add up to ${"atMost" in total ? `at most ${total.atMost}` : total.oneOf.join(" or ")}.`,
  };
}
