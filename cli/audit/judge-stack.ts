import { fixableIn } from "../../policies/evaluation/fixable";
import { isDue, judge, judgeStack } from "../../policies/evaluation/judge";
import type { EnabledRule } from "../../policies/evaluation/pack-config";
import { rememberFor } from "../../policies/evaluation/remember";
import type { Verdict } from "../../policies/evaluation/verdict";
import type { Resource } from "../../policies/model/resource";
import type { Context } from "../../policies/model/rule";
import { Stack } from "../../policies/model/stack";
import type { ResourceState } from "../input/resource-state";
import { stackMemberOf, type StoredResource } from "./stored-resources";

/** What a deployment would do about a finding: stop, warn, fix it, or nothing. */
export const STATUSES = ["mandatory", "advisory", "remediated", "waived"] as const;
export type Status = (typeof STATUSES)[number];

export interface Judged {
  readonly enabled: EnabledRule;
  readonly state: ResourceState;
  readonly verdict: Verdict;
  readonly status: Status;
}

/** The engine shows defaults and secrets only to a policy that runs at level `remediate`. */
export const seesMarks = (rules: readonly EnabledRule[]): boolean =>
  rules.some(({ level, rule }) => level === "remediate" && (rule.remediates ?? rule.level === level));

/** Runs the enabled rules over stored stacks, as the pack runs them over a preview. */
export class StackJudge {
  private readonly today: Context;
  private readonly cutDown: (resource: Resource) => Resource | undefined;

  constructor(
    private readonly rules: readonly EnabledRule[],
    now: Date,
  ) {
    this.today = { now };
    this.cutDown = rememberFor(rules.map(({ rule }) => rule));
  }

  judge(resources: readonly StoredResource[]): Judged[] {
    return [...resources.flatMap((stored) => this.resourcePass(stored)), ...this.stackPass(resources)];
  }

  private resourcePass({ state, resource, holdsAsset, hasInputs }: StoredResource): Judged[] {
    // A stored value that came from the clock lies before the time at which it was written, in a run that started
    // at a time unknown. Waivers expire by today's date.
    const modified = Date.parse(state.modified ?? "");
    const then = { now: modified > 0 ? new Date(modified) : this.today.now, startedAt: new Date(0) };
    const judged: Judged[] = [];
    for (const enabled of this.rules) {
      if (!isDue(enabled, resource.type, hasInputs)) continue;
      const verdicts = judge(enabled, resource, this.today, () =>
        enabled.rule.check?.(resource, enabled.options, then),
      );
      if (verdicts.length === 0) continue;
      const fixable = new Set(enabled.level === "remediate" && !holdsAsset ? fixableIn(resource, verdicts) : []);
      for (const verdict of verdicts)
        judged.push({ enabled, state, verdict, status: statusOf(enabled, verdict, fixable.has(verdict)) });
    }
    return judged;
  }

  private stackPass(resources: readonly StoredResource[]): Judged[] {
    const states = new Map(resources.map(({ state }) => [state.urn, state]));
    const stack = new Stack(
      resources.flatMap(({ state, resource, hasInputs }) => {
        const kept = hasInputs && this.cutDown(resource);
        return kept ? stackMemberOf(state, kept) : [];
      }),
    );
    return this.rules.flatMap((enabled) =>
      judgeStack(enabled, stack, this.today).flatMap((verdict) => {
        const state = states.get(verdict.urn);
        return state ? { enabled, state, verdict, status: statusOf(enabled, verdict, false) } : [];
      }),
    );
  }
}

function statusOf({ level }: EnabledRule, { waived }: Verdict, fixable: boolean): Status {
  if (waived) return "waived";
  if (level !== "remediate") return level;
  return fixable ? "remediated" : "mandatory";
}
