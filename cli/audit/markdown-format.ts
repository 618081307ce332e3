import { code, prose, table, within } from "../output/markdown";
import { counted } from "../output/printable";
import { COUNT_HEADS, countCells, type Group, hasFindings, rowOf, sectionsOf, stalenessOf, summaryOf } from "./outline";
import type { AuditReport } from "./report";

const ROWS_PER_GROUP = 20;

/** The counts come first, and each part has its share of the length, so that a long report loses none of them. */
export function* auditMarkdown(report: AuditReport): Generator<string> {
  yield* ["## azure-steady audit", "", summaryOf(report), ""];
  for (const note of report.notes) yield* [`> ${prose(note)}`, ""];
  yield* within(8_000, errorBlocks(report));
  yield* within(10_000, countBlocks(report));

  const blocks = sectionsOf(report).flatMap(({ title, groups }) =>
    groups.map((group, at) => ({ group, lines: [...(at === 0 ? [`### ${title}`, ""] : []), ...groupLines(group)] })),
  );
  const linesOf = (waived: boolean): string[][] =>
    blocks.filter(({ group }) => (group.status === "waived") === waived).map(({ lines }) => lines);
  yield* within(30_000, linesOf(false));
  yield* within(8_000, linesOf(true));
  yield* within(8_000, staleWaiverBlocks(report));
}

export function errorBlocks({ errors }: Pick<AuditReport, "errors">): string[][] {
  const rows = errors.map(({ file, message }) => [code(file), prose(message)]);
  return rows.length > 0 ? [["### Not read", "", ...table(["File", "Cause"], rows, ROWS_PER_GROUP)]] : [];
}

function countBlocks({ policies, stacks }: AuditReport): string[][] {
  const policyRows = policies.filter(hasFindings).map((policy) => [code(policy.name), ...countCells(policy)]);
  const stackRows = stacks
    .filter(hasFindings)
    .sort((left, right) => right.mandatory - left.mandatory || right.advisory - left.advisory)
    .map((stack) => [code(stack.name), stack.resources, ...countCells(stack)]);
  if (policyRows.length === 0) return [];
  return [table(["Policy", ...COUNT_HEADS], policyRows), table(["Stack", "Resources", ...COUNT_HEADS], stackRows)];
}

function groupLines({ policy, kind, status, sentences, findings }: Group): string[] {
  const rows = findings.map((found) => rowOf(found).map(code));
  return [
    `**${policy}** ${code(kind)}, ${counted(findings.length, `${status} finding`)}: ${sentences.map(prose).join(" ")}`,
    "",
    ...table(["Stack", "Resource", "Path", "Source"], rows, ROWS_PER_GROUP),
  ];
}

function staleWaiverBlocks({ staleWaivers }: AuditReport): string[][] {
  const rows = staleWaivers.map((waiver) => [
    ...[waiver.policy, waiver.resource, waiver.path ?? "", waiver.kind ?? ""].map(code),
    stalenessOf(waiver),
    prose(waiver.reason),
  ]);
  const head = ["Policy", "Resource", "Path", "Kind", "State", "Reason"];
  return rows.length > 0 ? [["### Waivers to review", "", ...table(head, rows, ROWS_PER_GROUP)]] : [];
}
