// `explain` on steps that a test describes, without the cost of starting a process.
import { settingOf } from "../../cli/explain/comparison";
import { explain } from "../../cli/explain/explain";
import { readPlan } from "../../cli/explain/read-plan";
import type { Gate } from "../../cli/upgrade/gates";
import { useScratch } from "../command/support";

export interface Step {
  op: string;
  oldState?: any;
  newState?: any;
  [key: string]: unknown;
}

export const stateOf = (type: string, name: string, inputs: object, version = "3_28_0") => ({
  urn: `urn:pulumi:dev::shop::${type}::${name}`,
  type,
  custom: true,
  inputs,
  provider: `urn:pulumi:dev::shop::pulumi:providers:${type.split(":")[0]}::default_${version}::1`,
});

/** A step that has one state on both sides, as `same` and `refresh` do. */
export const stepOn = (op: string, state: object): Step => ({ op, oldState: state, newState: state });

export const update = (type: string, before: object, after: object, version?: string, name = "it"): Step[] => [
  { op: "update", oldState: stateOf(type, name, before, version), newState: stateOf(type, name, after, version) },
];

/** The steps of a resource for which Azure holds other inputs than the unchanged program has. */
export const drift = (type: string, inputs: object, held: object, version?: string, name = "it"): Step[] => [
  stepOn("refresh", stateOf(type, name, inputs, version)),
  ...update(type, { ...inputs, ...held }, inputs, version, name),
];

export function usePlans() {
  const scratch = useScratch();
  const write = (steps: Step[], rest = {}) =>
    scratch.write("plan.json", {
      steps: steps.map((step) => ({ ...step, urn: (step.newState ?? step.oldState).urn })),
      ...rest,
    });
  async function reportOn(steps: Step[], options: { gates?: Gate[]; unchanged?: boolean; rest?: object } = {}) {
    const plan = await readPlan(scratch.path(write(steps, options.rest)));
    return explain(plan, options.gates ?? [], settingOf(plan, [], new Date(), options));
  }
  return { scratch, write, reportOn };
}
