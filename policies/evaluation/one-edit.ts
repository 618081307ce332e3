// The inputs of one resource that one edit cures are one finding. They merge after the waivers, which name single inputs.
import { CONSEQUENCES, type Edit } from "../model/finding";
import { groupBy } from "../model/group-by";
import { listedPaths } from "../model/property-path";
import { partsOf, problemOf, type Verdict } from "./verdict";

/** Takes the verdicts of one rule, merged or not. */
export function mergeByEdit(verdicts: readonly Verdict[]): Verdict[] {
  const keyOf = (verdict: Verdict): unknown => {
    const { urn, finding, waived, waiver } = verdict;
    return finding.edit ? JSON.stringify([urn, finding.edit.name, waived && waiver?.reason]) : verdict;
  };
  return [...groupBy(verdicts.flatMap(partsOf), keyOf).values()].flatMap((group) => {
    const parts = group.toSorted((left, right) => harmRankOf(left) - harmRankOf(right));
    const [worst] = parts;
    return worst?.finding.edit && parts.length > 1 ? merged(worst, worst.finding.edit, parts) : parts;
  });
}

const harmRankOf = ({ finding }: Verdict): number => CONSEQUENCES.indexOf(finding.consequence);

const placesOf = (parts: readonly Verdict[]): string => listedPaths(parts.map(({ shownPath }) => shownPath));

function merged(worst: Verdict, edit: Edit, parts: readonly Verdict[]): Verdict {
  const problems = [...groupBy(parts, problemOf)].map(([problem, same], at) => {
    if (at > 0) return `[${same[0]?.finding.kind ?? ""}] ${placesOf(same)}: ${problem}`;
    return same.length > 1 ? `${problem} The same holds for ${placesOf(same.slice(1))}.` : problem;
  });
  const otherCures = [...groupBy(parts, ({ finding }) => finding.edit?.otherCure)].map(
    ([cure, same]) => `There is another cure for ${placesOf(same)}: ${cure}`,
  );
  const advice = [edit.adviceFor(parts.flatMap(({ finding }) => finding.edit?.inputs ?? [])), ...otherCures];
  return {
    ...worst,
    finding: { ...worst.finding, about: undefined, problem: problems.join(" "), advice: advice.join(" ") },
    waivers: parts.flatMap(({ waivers }) => waivers),
    waiver: parts.find(({ waiver }) => waiver)?.waiver,
    unwaived: [],
    parts,
  };
}
