import { fixableIn, pathsChangedBy } from "../../policies/evaluation/fixable";
import { isDue, judgeResource } from "../../policies/evaluation/judge";
import type { EnabledRule } from "../../policies/evaluation/pack-config";
import { StackMemory } from "../../policies/evaluation/stack-memory";
import type { Verdict } from "../../policies/evaluation/verdict";
import type { Resource } from "../../policies/model/resource";
import { replacesOnChange, type ResourceState } from "../input/resource-state";
import { deployedOf, type StoredResource } from "./stored-resources";

/** What a deployment would do about a finding: stop, warn, fix it, or nothing. */
export const STATUSES = ["mandatory", "advisory", "remediated", "waived"] as const;
export type Status = (typeof STATUSES)[number];

export interface Judged {
  readonly enabled: EnabledRule;
  readonly state: ResourceState;
  readonly resource: Resource;
  readonly verdict: Verdict;
  readonly status: Status;
  /** Whether remediating it would replace the resource on every run, because of `replaceOnChanges`. */
  readonly wouldLoop: boolean;
}

/** The engine shows defaults and secrets only to a policy that runs at level `remediate`. */
export const seesMarks = (rules: readonly EnabledRule[]): boolean =>
  rules.some(({ level, rule }) => level === "remediate" && (rule.remediates ?? rule.level === level));

/** Runs the enabled rules over a stored stack, as the pack runs them over a preview. */
export const judgeStoredStack = (
  rules: readonly EnabledRule[],
  resources: readonly StoredResource[],
  now: Date,
): Judged[] =>
  rules.flatMap((enabled) => [
    ...resources.flatMap((stored) => resourcePass(enabled, stored, now)),
    ...(enabled.rule.stack ? stackPass(enabled, resources, now) : []),
  ]);

function resourcePass(enabled: EnabledRule, stored: StoredResource, now: Date): Judged[] {
  const { state, resource, holdsAsset, hasInputs } = stored;
  if (!isDue(enabled, resource.type, hasInputs)) return [];
  // A stored value that came from the clock lies before the time at which it was written, in a run that started
  // at a time unknown. Waivers expire by today's date.
  const modified = Date.parse(state.modified ?? "");
  const then = { now: modified > 0 ? new Date(modified) : now, startedAt: new Date(0) };
  const verdicts = judgeResource(enabled, resource, { now }, then);

  const mayRemediate = !holdsAsset && (enabled.level === "remediate" || Boolean(state.replaceOnChanges));
  const fixable = new Set(mayRemediate ? fixableIn(enabled, resource, verdicts) : []);
  return verdicts.map((verdict) => {
    const wouldLoop =
      fixable.has(verdict) && pathsChangedBy(verdict.finding).some((path) => replacesOnChange(state, path));
    const status = statusOf(enabled, verdict, fixable.has(verdict) && !wouldLoop);
    return { enabled, state, resource, verdict, status, wouldLoop };
  });
}

function stackPass(enabled: EnabledRule, resources: readonly StoredResource[], now: Date): Judged[] {
  const memory = new StackMemory(enabled);
  const failures = resources.flatMap(({ resource, hasInputs }) =>
    hasInputs ? memory.remember(resource, { now }) : [],
  );
  const states = resources.map(({ state }) => state);
  const byUrn = new Map(resources.map((stored) => [stored.state.urn, stored]));
  return [...failures, ...memory.judgeStack(states, deployedOf, { now })].flatMap((verdict) => {
    const stored = byUrn.get(verdict.urn);
    if (!stored) return [];
    const { state, resource } = stored;
    return { enabled, state, resource, verdict, status: statusOf(enabled, verdict, false), wouldLoop: false };
  });
}

function statusOf({ level }: EnabledRule, { waived }: Verdict, fixable: boolean): Status {
  if (waived) return "waived";
  if (level !== "remediate") return level;
  return fixable ? "remediated" : "mandatory";
}
