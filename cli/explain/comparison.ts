import { resolveType } from "../../policies/facts/catalog/resource-types";
import { parseProviderVersion, type ProviderVersion } from "../../policies/model/provider-version";
import { type InputMarks, type Inputs, readInputs } from "../../policies/model/read-inputs";
import { Resource } from "../../policies/model/resource";
import type { ResourceType } from "../../policies/model/type-token";
import type { ValueObject } from "../../policies/model/value";
import { planEncoding } from "../input/stored-values";
import type { PlannedResource } from "./read-plan";

/** The sides of one resource's change. Secrets are unknown in all of them. */
export interface Comparison {
  readonly planned: PlannedResource;
  readonly type: ResourceType;
  /** A plan shows it only in the name of a default provider, such as `default_6_40_0`. */
  readonly providerVersion?: ProviderVersion;
  /** The inputs in state, after any refresh. */
  readonly old: Inputs & InputMarks;
  readonly next: Inputs & InputMarks;
  /** What Azure last returned. */
  readonly outputs: ValueObject;
  /** The inputs in state before this preview's refresh. */
  readonly stored: ValueObject;
  readonly now: Date;
}

export function comparisonOf(planned: PlannedResource, now: Date): Comparison {
  const { oldState, newState } = planned.step;
  const old = readInputs(oldState?.inputs, planEncoding);
  return {
    planned,
    type: resolveType(planned.state.type),
    providerVersion: parseProviderVersion(
      /::default_([\d_]+)/.exec(planned.state.provider ?? "")?.[1]?.replaceAll("_", "."),
    ),
    old,
    next: readInputs(newState?.inputs, planEncoding),
    outputs: readInputs(oldState?.outputs, planEncoding).values,
    stored: planned.stored ? readInputs(planned.stored.inputs, planEncoding).values : old.values,
    now,
  };
}

/** One side of the change, as rules read it. */
export function resourceOf({ planned, type, providerVersion }: Comparison, inputs: Inputs & InputMarks): Resource {
  const { urn, ignoreChanges } = planned.state;
  const provider = { urn: "", version: providerVersion };
  return new Resource({
    urn,
    type,
    provider,
    ignoreChanges: ignoreChanges ?? [],
    readInputs: () => inputs,
    marks: inputs,
  });
}
