import { counted } from "../../policies/model/lists";
import { stackLabelIn } from "../fleet/stack-label";
import { code, errorBlocks, prose, table, within } from "../output/markdown";
import {
  COUNT_HEADS,
  countCells,
  findingsByStack,
  type Group,
  hasFindings,
  PLACE_HEADS,
  placeCells,
  sectionsOf,
  stalenessOf,
  summaryOf,
} from "./outline";
import type { AuditFinding, AuditReport, Grouping } from "./report";

const ROWS_PER_GROUP = 20;

interface Columns {
  readonly heads: readonly string[];
  readonly cellsOf: (found: AuditFinding) => string[];
}

/** The counts come first, and each part has its share of the length, so that a long report loses none of them. */
export function* auditMarkdown(report: AuditReport, grouping: Grouping): Generator<string> {
  yield* ["## azure-steady audit", "", summaryOf(report), ""];
  for (const note of report.notes) yield* [`> ${prose(note)}`, ""];
  yield* within(8_000, errorBlocks(report));
  yield* within(10_000, countBlocks(report));

  const isWaived = ({ status }: AuditFinding): boolean => status === "waived";
  const labelOf = stackLabelIn(report);
  const withStack: Columns = {
    heads: ["Stack", ...PLACE_HEADS],
    cellsOf: (found) => [labelOf(found.stack, found.file), ...placeCells(found)],
  };
  const open = { ...report, findings: report.findings.filter((found) => !isWaived(found)) };
  yield* within(30_000, grouping === "stack" ? stackBlocks(open) : sectionBlocks(open.findings, "###", withStack));
  yield* within(8_000, sectionBlocks(report.findings.filter(isWaived), "###", withStack));
  yield* within(8_000, staleWaiverBlocks(report));
}

function countBlocks(report: AuditReport): string[][] {
  const [{ policies, stacks }, labelOf] = [report, stackLabelIn(report)];
  const policyRows = policies.filter(hasFindings).map((policy) => [code(policy.name), ...countCells(policy)]);
  const stackRows = stacks
    .filter(hasFindings)
    .sort((left, right) => right.mandatory - left.mandatory || right.advisory - left.advisory)
    .map((stack) => [code(labelOf(stack.name, stack.file)), stack.resources, ...countCells(stack)]);
  if (policyRows.length === 0) return [];
  return [table(["Policy", ...COUNT_HEADS], policyRows), table(["Stack", "Resources", ...COUNT_HEADS], stackRows)];
}

/** A heading stays with the first block below it. */
const headed = (heading: string, blocks: readonly string[][]): string[][] =>
  blocks.map((lines, at) => (at === 0 ? [heading, "", ...lines] : lines));

const stackBlocks = (report: AuditReport): string[][] =>
  [...findingsByStack(report)].flatMap(([label, findings]) =>
    headed(`### Stack ${code(label)}`, sectionBlocks(findings, "####", { heads: PLACE_HEADS, cellsOf: placeCells })),
  );

const sectionBlocks = (findings: readonly AuditFinding[], level: string, columns: Columns): string[][] =>
  sectionsOf(findings).flatMap(({ title, groups }) =>
    headed(
      `${level} ${title}`,
      groups.map((group) => groupLines(group, columns)),
    ),
  );

function groupLines({ policy, kind, status, sentences, findings }: Group, { heads, cellsOf }: Columns): string[] {
  const rows = findings.map((found) => cellsOf(found).map(code));
  return [
    `**${policy}** ${code(kind)}, ${counted(findings.length, `${status} finding`)}: ${sentences.map(prose).join(" ")}`,
    "",
    ...table(heads, rows, ROWS_PER_GROUP),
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
