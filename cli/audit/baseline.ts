import writeFileAtomic from "write-file-atomic";
import type { Waiver } from "../../policies/evaluation/waivers";
import { escapeGlob } from "../../policies/model/glob";
import { groupBy } from "../../policies/model/group-by";
import { isRecord } from "../../policies/model/raw-values";
import { compareOrdinal } from "../../policies/model/value";
import type { Config } from "./config";
import type { AuditFinding } from "./report";

/** One waiver for each resource, path and kind, in an order that keeps the file's diffs small. */
function waiversFor(findings: readonly AuditFinding[], reason: string): Waiver[] {
  const waivers = findings.map(({ urn, path, kind }) => ({
    resource: escapeGlob(urn),
    ...(path && { path }),
    kind,
    reason,
  }));
  const distinct = new Map(waivers.map((waiver) => [JSON.stringify(waiver), waiver]));
  return [...distinct].sort(([left], [right]) => compareOrdinal(left, right)).map(([, waiver]) => waiver);
}

/**
 * Writes the given configuration with a waiver for each finding that a deployment would report, and counts the new
 * waivers. A finding that would be remediated gets none, since a waiver stops remediation.
 */
export async function writeBaseline(
  file: string,
  { given }: Config,
  findings: readonly AuditFinding[],
  now: Date,
): Promise<number> {
  const reason = `In the baseline of ${now.toISOString().slice(0, 10)}.`;
  const reported = findings.filter(({ status }) => status === "mandatory" || status === "advisory");
  const baseline = { ...given };
  let count = 0;
  for (const [policy, found] of groupBy(reported, (finding) => finding.policy)) {
    const entry = given[policy];
    const settings = isRecord(entry) ? entry : { enforcementLevel: entry };
    const added = waiversFor(found, reason);
    baseline[policy] = { ...settings, waivers: [settings.waivers ?? [], added].flat() };
    count += added.length;
  }
  await writeFileAtomic(file, `${JSON.stringify(baseline, undefined, 2)}\n`);
  return count;
}
