import type { EnabledRule } from "../../policies/evaluation/pack-config";
import {
  type JudgedStack,
  type Judgement,
  judgeWholeStack,
  type MemberSource,
} from "../../policies/evaluation/whole-stack";
import { replacesOnChange } from "../input/resource-state";
import { deployedOf, type StoredResource } from "./stored-resources";

export type Judged = Judgement<StoredResource>;

/** Runs the enabled rules over a stored stack, as the pack runs them over a preview. */
export function judgeStoredStack(
  rules: readonly EnabledRule[],
  resources: readonly StoredResource[],
  now: Date,
): JudgedStack<StoredResource> {
  const source: MemberSource<StoredResource> = {
    // A stored value that came from the clock lies before the time at which it was written, in a run that started
    // at a time unknown.
    timeOf({ state }) {
      const modified = Date.parse(state.modified ?? "");
      return { now, computedAt: modified > 0 ? new Date(modified) : now, startedAt: new Date(0) };
    },
    deployedOf: ({ state }) => deployedOf(state),
    replacesOnChange: ({ state }, path) => replacesOnChange(state, path),
  };
  return judgeWholeStack(rules, resources, source, now);
}
