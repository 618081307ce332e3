// A cause that one step cures on many resources is reported once, on their provider or on the stack. It is never
// reported on one of the resources, since an exception for that one would excuse them all.
import type { SharedCause } from "../model/finding";
import { groupBy } from "../model/group-by";
import { stackUrnOf } from "../model/resource";
import { compareOrdinal } from "../model/value";
import { lapseOf, namesOf, printableLines, type Verdict } from "./verdict";

export interface SharedFinding {
  /** Of the provider or the stack. */
  readonly urn: string;
  readonly kind: string;
  readonly cause: SharedCause;
  readonly verdicts: readonly Verdict[];
}

/** Takes the verdicts of one rule, and leaves out those that are waived or have no shared cause. */
export function sharedFindingsIn(all: readonly Verdict[]): SharedFinding[] {
  const open = all.filter(({ waived, finding }) => !waived && finding.sharedCause);
  const sorted = open.sort((left, right) => compareOrdinal(left.urn, right.urn));
  return [...groupBy(sorted, ({ finding }) => finding.sharedCause?.problem).values()].flatMap((verdicts) => {
    const [first] = verdicts;
    const cause = first?.finding.sharedCause;
    if (!cause) return [];
    // One upgrade cures all instances of a provider, so several of them share one finding on the stack.
    const hasOneProvider = first.providerUrn !== "" && verdicts.every((each) => each.providerUrn === first.providerUrn);
    const urn = cause.on === "provider" && hasOneProvider ? first.providerUrn : stackUrnOf(first.urn);
    return { urn, kind: first.finding.kind, cause, verdicts };
  });
}

export function sharedMessageOf({ kind, cause, verdicts }: SharedFinding): string {
  const subjects = [...groupBy(verdicts, ({ finding }) => finding.sharedCause?.subject).keys()].sort(compareOrdinal);
  const ownAdviceOf = (verdict: Verdict): string | undefined =>
    [...(cause.advice ? [] : [verdict.finding.advice]), ...lapseOf(verdict)].join(" ") || undefined;
  const { length } = urnsOf(verdicts);
  return printableLines([
    `[${kind}] ${cause.problem} ${subjects.join(", ")}.`,
    `This affects ${length > 1 ? `${length} resources, which \`azure-steady audit\` lists` : namesOf(urnsOf(verdicts))}.`,
    ...(cause.advice ? [cause.advice] : []),
    ...[...groupBy(verdicts, ownAdviceOf)].map(([advice, own]) => `For ${namesOf(urnsOf(own))}: ${advice}`),
  ]);
}

const urnsOf = (verdicts: readonly Verdict[]): string[] => [...new Set(verdicts.map(({ urn }) => urn))];
