import type { EnabledRule } from "../../policies/evaluation/pack-config";
import { assumedReleaseNotice, unknownMajorNotice } from "../../policies/evaluation/release-notices";
import type { Waiver } from "../../policies/evaluation/waivers";
import { causeOf, type FileFault } from "../input/file-error";
import { nameOfFile } from "../input/read-text";
import { baselineWaiversFor, type PolicyWaiver } from "./baseline-waivers";
import { findingsOf } from "./findings";
import { judgeStoredStack, seesMarks } from "./judge-stack";
import { readStacks, type StoredStack } from "./read-state";
import { type AuditedStack, type AuditFinding, countsOf, sum } from "./report";
import { untestedWaivers, waiversIn, type WaiverUse } from "./stale-waivers";
import { storedResourcesOf } from "./stored-resources";

interface StackResult {
  readonly stack: AuditedStack;
  readonly findings: readonly AuditFinding[];
  readonly waiverUse: WaiverUse;
  /** What a baseline would add for it. */
  readonly newWaivers: readonly PolicyWaiver[];
  readonly notes: readonly string[];
}

/** All that is kept of a file. It is plain data, so that it can pass between threads. */
export interface FileResult {
  readonly stacks: readonly StackResult[];
  readonly fault?: FileFault;
}

export const failedResult = (file: string, error: unknown): FileResult => ({
  stacks: [],
  fault: { file: nameOfFile(file), message: causeOf(error) },
});

/** Makes the function that audits one file. It never rejects. */
export function fileAuditor(rules: readonly EnabledRule[], now: Date): (file: string) => Promise<FileResult> {
  const indexes = new Map(waiversIn(rules).map(({ waiver }, index) => [waiver, index]));
  const indexOf = (waiver: Waiver): number[] | number => indexes.get(waiver) ?? [];

  const auditStack = (stored: StoredStack): StackResult => {
    const resources = storedResourcesOf(stored.resources, seesMarks(rules));
    const judged = judgeStoredStack(rules, resources, now);
    const findings = findingsOf(stored, judged);
    const stack = {
      name: stored.name,
      file: stored.file,
      resources: resources.filter(({ state }) => !state.type.startsWith("pulumi:")).length,
      hiddenSecrets: sum(resources.map(({ hiddenSecrets }) => hiddenSecrets.length)),
      ...countsOf(findings),
    };
    const waiverUse = {
      used: judged.flatMap(({ verdict }) => verdict.waivers).flatMap(indexOf),
      untested: rules.flatMap((rule) => resources.flatMap((each) => untestedWaivers(rule, each))).flatMap(indexOf),
    };
    const newWaivers = judged.flatMap((each) => baselineWaiversFor(each, now));
    const notes = resources.flatMap(
      ({ resource }) => unknownMajorNotice(resource) ?? assumedReleaseNotice(resource) ?? [],
    );
    return { stack, findings, waiverUse, newWaivers, notes: [...new Set(notes)] };
  };

  return async (file) => {
    try {
      return { stacks: (await readStacks(file)).map(auditStack) };
    } catch (error) {
      return failedResult(file, error);
    }
  };
}
