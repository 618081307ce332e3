import { versionLacks } from "../api-versions/contents";
import type { Fact } from "../../facts/schema";
import type { Finding } from "../../model/finding";
import { groupBy } from "../../model/group-by";
import type { Resource } from "../../model/resource";
import {
  fieldOf,
  inlineGroups,
  type WeightedMember,
  membersOf,
  routesByWeight,
  tierOf,
  ZERO_IS_VALID,
} from "./members";
import { inlineOriginGroups } from "./origin-groups";

/** The members of one group that have no weight, although it would affect how traffic is split. */
export function lackingWeight(group: readonly WeightedMember[]): WeightedMember[] {
  return [...groupBy(group, tierOf).values()].flatMap((peers) => {
    const hasChosenWeight = peers.some(({ weight }) => typeof weight === "number");
    return peers.filter((member) => {
      const { split } = member.fact;
      if (!split || member.weight !== "omitted") return false;
      if (split.steeredBy && fieldOf(member, split.steeredBy) !== undefined) return false;
      if (split.evenWithoutWeights && !hasChosenWeight) return false;
      if (peers.length === 1 && !split.leavesRest) return false;
      return !versionLacks(member.resource, member.weightPath);
    });
  });
}

/** The same for the groups that lie wholly inside one resource. */
export function lackingWeightInline(resource: Resource, fact: Fact<"weight">): WeightedMember[] {
  if (!fact.split || !routesByWeight(resource, fact.split)) return [];
  const groups = fact.split.inOriginGroups
    ? inlineOriginGroups(resource, membersOf(resource, fact))
    : inlineGroups(resource, fact).map(({ members }) => members);
  return [...new Set(groups.flatMap(lackingWeight))];
}

export function missingWeightFinding({ fact, weightPath }: WeightedMember): Finding<"missing-weight"> {
  const { range, default: fallback } = fact;
  const limits = range ? ` from ${range[0]} to ${range[1]}` : "";
  const hint =
    fallback !== undefined
      ? ` To keep traffic as it is now, write ${fallback}.`
      : range?.[0] === 0
        ? ` ${ZERO_IS_VALID}`
        : "";
  return {
    kind: "missing-weight",
    consequence: "misroutes",
    path: weightPath,
    source: fact.source,
    problem:
      fallback === undefined
        ? "Traffic is split by weight, but the program gives this destination no weight, so the service decides its share."
        : `Traffic is split by weight, but the program gives this destination no weight, so it gets the default weight of ${fallback}.`,
    advice: `Write a weight${limits}.${hint}`,
  };
}
