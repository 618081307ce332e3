import { Addresses } from "../../policies/azure/addresses";
import { deployedFrom } from "../../policies/evaluation/assemble";
import { addressOf } from "../../policies/facts/store";
import { groupBy } from "../../policies/model/group-by";
import { readInputs } from "../../policies/model/read-inputs";
import type { Resource } from "../../policies/model/resource";
import { Stack } from "../../policies/azure/stack";
import type { ResourceType } from "../../policies/model/type-token";
import { dependenciesOf, type ResourceState } from "../input/resource-state";
import { planEncoding } from "../input/stored-values";
import type { Plan } from "./read-plan";
import { resourceOf } from "./resource-of";

/** The deployed resources that a plan shows, as stack rules read them. */
export interface DeployedStack {
  readonly stack: Stack;
  /** By the URN in state. */
  readonly resources: ReadonlyMap<string, Resource>;
  /** A refresh has a step for each resource, while a preview leaves out those that stay the same. */
  readonly isWhole: boolean;
}

export function deployedStackOf(plan: Plan, typeOf: (state: ResourceState) => ResourceType): DeployedStack {
  const states = [...plan.steps.values()].flat().flatMap(({ oldState }) => oldState ?? []);
  const members = [...groupBy(states, ({ urn }) => urn).values()].flatMap((copies) => {
    const state = copies.find((copy) => !copy.delete) ?? copies[0];
    if (!state || state.external) return [];
    const resource = resourceOf(state, typeOf(state), readInputs(state.inputs, planEncoding));
    const outputs = { id: state.id, name: state.outputs?.name };
    const deployed = deployedFrom(outputs, planEncoding, (input) => dependenciesOf(state, input));
    return { resource, spec: addressOf(resource.type), ...deployed };
  });
  return {
    stack: new Stack(members, new Addresses(members)),
    resources: new Map(members.map(({ resource }) => [resource.urn, resource])),
    isWhole: plan.refreshed,
  };
}
