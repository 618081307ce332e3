import type { InputMarks, Inputs } from "../../policies/model/read-inputs";
import { Resource } from "../../policies/model/resource";
import type { ResourceType } from "../../policies/model/type-token";
import type { ResourceState } from "../input/resource-state";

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
