import { assumedReleaseNotice, unknownMajorNotice } from "../../policies/evaluation/release-notices";
import type { Waiver } from "../../policies/evaluation/waivers";
import { seesMarks } from "../../policies/evaluation/whole-stack";
import { sum } from "../../policies/model/lists";
import type { AssumedReleases } from "../fleet/named-releases";
import type { Config } from "../input/config";
import type { StoredStack } from "../input/read-state";
import { storedResourcesOf } from "../input/stored-resources";
import { baselineWaiversFor } from "./baseline-waivers";
import { findingsOf, judgeStoredStack } from "./findings";
import { countsOf, type StackResult } from "./report";
import { waiversIn } from "./stale-waivers";
import { untestedWaivers } from "./untested-waivers";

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
