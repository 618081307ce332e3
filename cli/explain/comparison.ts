import type { EnabledRule } from "../../policies/evaluation/pack-config";
import { resolveType, withTeamFacts } from "../../policies/facts/store";
import { memoise } from "../../policies/model/memoise";
import { parseProviderVersion } from "../../policies/model/provider-version";
import { type InputMarks, type Inputs, readInputs } from "../../policies/model/read-inputs";
import { Resource } from "../../policies/model/resource";
import type { ResourceType } from "../../policies/model/type-token";
import type { ValueObject } from "../../policies/model/value";
import { providerUrnOf, type ResourceState } from "../input/resource-state";
import { planEncoding } from "../input/stored-values";
import type { Plan, PlannedResource } from "./read-plan";

/** The sides of one resource's change. Secrets are unknown in all of them. */
export interface Comparison {
  readonly planned: PlannedResource;
  readonly type: ResourceType;
  /** The inputs in state, after any refresh. */
  readonly old: Inputs & InputMarks;
  readonly next: Inputs & InputMarks;
  /** What Azure last returned. */
  readonly outputs: ValueObject;
  /** The inputs in state before this preview's refresh. */
  readonly stored: ValueObject;
  readonly now: Date;
  readonly rules: readonly EnabledRule[];
}

/** What all the comparisons of one plan share. */
export interface Setting extends Pick<Comparison, "rules" | "now"> {
  /** The type in its provider's release, with the facts that the configuration gives any policy. */
  readonly typeOf: (state: ResourceState) => ResourceType;
}

export function settingOf(
  { providerVersions }: Pick<Plan, "providerVersions">,
  rules: readonly EnabledRule[],
  now: Date,
): Setting {
  const facts = rules.flatMap(({ teamFacts }) => teamFacts);
  const withFacts = memoise((type: ResourceType) => withTeamFacts(type, facts));
  const typeOf = ({ type, provider }: ResourceState): ResourceType => {
    const urn = providerUrnOf(provider ?? "");
    // A plan leaves out an unchanged provider, but a default one has its version in its name: `default_6_40_0`.
    const inName = parseProviderVersion(/::default_([\d_]+)/.exec(urn)?.[1]?.replaceAll("_", "."));
    return withFacts(resolveType(type, providerVersions.get(urn) ?? inName));
  };
  return { rules, typeOf, now };
}

export function comparisonOf(planned: PlannedResource, { rules, typeOf, now }: Setting): Comparison {
  const { oldState, newState } = planned.step;
  const old = readInputs(oldState?.inputs, planEncoding);
  return {
    planned,
    type: typeOf(planned.state),
    old,
    next: readInputs(newState?.inputs, planEncoding),
    outputs: readInputs(oldState?.outputs, planEncoding).values,
    stored: planned.stored ? readInputs(planned.stored.inputs, planEncoding).values : old.values,
    now,
    rules,
  };
}

/** One side of a change, as rules read it. */
export function resourceOf(
  { urn, ignoreChanges }: ResourceState,
  type: ResourceType,
  inputs: Inputs & InputMarks,
): Resource {
  const provider = { urn: "", version: type.providerVersion };
  return new Resource({
    urn,
    type,
    provider,
    ignoreChanges: ignoreChanges ?? [],
    readInputs: () => inputs,
    marks: inputs,
  });
}
