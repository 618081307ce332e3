// What the text and Markdown reports share: their sections, wording and tables.
import type { Consequence } from "../../policies/model/finding";
import { groupBy } from "../../policies/model/group-by";
import { positionText } from "../input/resource-state";
import { counted } from "../output/printable";
import { type Status, STATUSES } from "./judge-stack";
import type { AuditFinding, AuditReport, Counts, StaleWaiver } from "./report";

const TITLES: Record<Consequence, string> = {
  deletes: "Deletes something",
  replaces: "Replaces a resource",
  fails: "Fails a deployment",
  misroutes: "Misroutes traffic",
  diffs: "Makes a permanent diff",
  "blocks-upgrade": "Blocks an upgrade",
};

/** Findings that say the same thing. */
export interface Group {
  readonly policy: string;
  readonly kind: string;
  readonly status: Status;
  readonly sentences: readonly string[];
  readonly findings: readonly AuditFinding[];
}

export interface Section {
  readonly title: string;
  readonly groups: readonly Group[];
}

function sentencesOf({ status, problem, advice, waiver }: AuditFinding): string[] {
  if (status === "waived") {
    return [`Reason: ${waiver?.reason ?? ""}`, ...(waiver?.expires ? [`Expires on ${waiver.expires}.`] : [])];
  }
  return [problem, advice, ...(waiver?.expires ? [`Its waiver expired on ${waiver.expires}.`] : [])];
}

function titleOf({ status, consequence }: AuditFinding): string {
  if (status === "waived") return "Waived";
  return status === "remediated" ? "Remediated by the next deployment" : TITLES[consequence];
}

/** The findings by consequence, then those that need no action. */
export function sectionsOf({ findings }: AuditReport): Section[] {
  const lateness = ({ status }: AuditFinding): number => ["remediated", "waived"].indexOf(status);
  const ordered = findings.toSorted((left, right) => lateness(left) - lateness(right));
  return [...groupBy(ordered, titleOf)].map(([title, members]) => {
    const repeats = groupBy(members, (found) =>
      [found.policy, found.kind, found.status, sentencesOf(found)].join("\n"),
    );
    const groups = [...repeats.values()].flatMap((same) =>
      same.slice(0, 1).map((first) => ({ ...first, sentences: sentencesOf(first), findings: same })),
    );
    return { title, groups };
  });
}

export const rowOf = (found: AuditFinding): string[] => [
  found.stack,
  found.resource,
  found.path,
  positionText(found.source),
];

export function stalenessOf({ expired, expires = "", matches, prunable }: StaleWaiver): string {
  if (!prunable) return "matches nothing in the audited stacks, but may apply to others";
  return [expired && `expired on ${expires}`, matches === 0 && "matches nothing"].filter(Boolean).join(", ");
}

export const COUNT_HEADS = ["Mandatory", "Advisory", "Remediated", "Waived"];

export const countCells = (counts: Counts): number[] => STATUSES.map((status) => counts[status]);

export const hasFindings = (counts: Counts): boolean => countCells(counts).some((count) => count > 0);

export function summaryOf({ summary, errors }: AuditReport): string {
  const counts = STATUSES.filter((status) => summary[status] > 0).map((status) => `${summary[status]} ${status}`);
  const found = counts.length > 0 ? `Findings: ${counts.join(", ")}.` : "No findings.";
  const unread = errors.length > 0 ? ` ${counted(errors.length, "file")} could not be read.` : "";
  return `Audited ${counted(summary.resources, "resource")} in ${counted(summary.stacks, "stack")}. ${found}${unread}`;
}
