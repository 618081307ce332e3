import { versionLacks } from "../../azure/version-contents";
import type { Fact } from "../../facts/schema";
import type { Finding } from "../../model/finding";
import { groupBy } from "../../model/group-by";
import type { Resource } from "../../model/resource";
import { fieldOf, inlineGroups, type Member, membersOf, routesByWeight, tierOf } from "./members";
import { inlineOriginGroups } from "./origin-groups";

/** The members of one group whose weight decides something, and is omitted. */
export function lackingWeight(group: readonly Member[]): Member[] {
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
export function lackingWeightInline(resource: Resource, fact: Fact<"weight">): Member[] {
  if (!fact.split || !routesByWeight(resource, fact.split)) return [];
  const groups = fact.split.inOriginGroups
    ? inlineOriginGroups(resource, membersOf(resource, fact))
    : inlineGroups(resource, fact).map(({ members }) => members);
  return [...new Set(groups.flatMap(lackingWeight))];
}

export function missingWeightFinding({ fact, weightPath }: Member): Finding<"missing-weight"> {
  const { range, default: fallback } = fact;
  const limits = range ? ` from ${range[0]} to ${range[1]}` : "";
  const hint =
    fallback !== undefined ? ` ${fallback} keeps the present split.` : range?.[0] === 0 ? " 0 is a weight too." : "";
  return {
    kind: "missing-weight",
    consequence: "misroutes",
    path: weightPath,
    source: fact.source,
    problem:
      fallback === undefined
        ? "This member shares traffic by weight but has none, so its share is left to the service."
        : `This member shares traffic by weight but has none, so the default of ${fallback} decides its share.`,
    advice: `Write a weight${limits}.${hint}`,
  };
}
