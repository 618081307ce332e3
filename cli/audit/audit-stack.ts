import { seesMarks } from "../../policies/evaluation/whole-stack";
import { assumedReleaseNotice, unknownMajorNotice } from "../../policies/evaluation/release-notices";
import type { Waiver } from "../../policies/evaluation/waivers";
import type { AssumedReleases } from "../fleet/named-releases";
import type { Config } from "../input/config";
import { baselineWaiversFor, type PolicyWaiver } from "./baseline-waivers";
import { findingsOf } from "./findings";
import { judgeStoredStack } from "./judge-stack";
import type { StoredStack } from "./read-state";
import { type AuditedStack, type AuditFinding, countsOf, sum } from "./report";
import { waiversIn, type WaiverUse } from "./stale-waivers";
import { storedResourcesOf } from "./stored-resources";
import { untestedWaivers } from "./untested-waivers";

export interface StackResult {
  readonly stack: AuditedStack;
  readonly findings: readonly AuditFinding[];
  /** The policy of each retirement that is not reported yet. */
  readonly beyondHorizon: readonly string[];
  readonly waiverUse: WaiverUse;
  /** What a baseline adds for it. Empty unless one is being written, since the digests take time. */
  readonly newWaivers: readonly PolicyWaiver[];
  readonly notes: readonly string[];
}

export interface AuditSettings {
  readonly writesBaseline: boolean;
  readonly assumed?: AssumedReleases;
}

/** Makes the function that audits one stack. */
export function stackAuditor(
  { rules }: Config,
  now: Date,
  { writesBaseline, assumed }: AuditSettings,
): (stored: StoredStack) => StackResult {
  const indexes = new Map(waiversIn(rules).map(({ waiver }, index) => [waiver, index]));
  const indexOf = (waiver: Waiver): number[] | number => indexes.get(waiver) ?? [];

  return (stored) => {
    const resources = storedResourcesOf(stored.resources, seesMarks(rules), assumed);
    const { judgements: judged, beyondHorizon } = judgeStoredStack(rules, resources, now);
    const findings = findingsOf(stored, judged);
    const stack = {
      name: stored.name,
      file: stored.file,
      resources: resources.filter(({ state }) => !state.type.startsWith("pulumi:")).length,
      hiddenSecrets: sum(resources.map(({ hiddenSecrets }) => hiddenSecrets.length)),
      ...countsOf(findings),
    };
    const waiverUse = {
      used: [...judged, ...beyondHorizon].flatMap(({ verdict }) => verdict.waivers).flatMap(indexOf),
      untested: rules.flatMap((rule) => untestedWaivers(rule, resources, now)).flatMap(indexOf),
    };
    const newWaivers = writesBaseline ? judged.flatMap((each) => baselineWaiversFor(each, now)) : [];
    const notes = resources.flatMap(
      ({ resource }) => unknownMajorNotice(resource) ?? assumedReleaseNotice(resource) ?? [],
    );
    const later = beyondHorizon.filter(({ status }) => status !== "waived").map(({ enabled }) => enabled.rule.name);
    return { stack, findings, beyondHorizon: later, waiverUse, newWaivers, notes: [...new Set(notes)] };
  };
}
