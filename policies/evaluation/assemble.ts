// The parts of the model that the pack and the audit build alike, each from values in its own encoding.
import { addressSpecOf } from "../catalog/addresses";
import { parseProviderVersion } from "../model/provider-version";
import { type Encoding, readInputs } from "../model/read-inputs";
import type { Provider, Resource } from "../model/resource";
import type { StackMember } from "../model/stack-member";
import { UNKNOWN, type Value } from "../model/value";

const knownText = (value: Value | undefined): string | undefined =>
  typeof value === "string" && value !== "" ? value : undefined;

export function providerFrom(urn: string, inputs: unknown, encoding: Encoding): Provider {
  const { version, subscriptionId } = readInputs(inputs, encoding).values;
  const subscription = subscriptionId === UNKNOWN ? UNKNOWN : knownText(subscriptionId)?.toLowerCase();
  return { urn, version: parseProviderVersion(version), subscription };
}

/** Joins remembered inputs to the outputs and dependencies that only the stack pass gets. */
export function stackMemberFrom(
  resource: Resource,
  outputs: { readonly id: unknown; readonly name: unknown },
  encoding: Encoding,
  dependenciesOf: StackMember["dependenciesOf"],
): StackMember {
  const { id, name } = readInputs(outputs, encoding).values;
  return { resource, spec: addressSpecOf(resource.type), id: knownText(id), name: knownText(name), dependenciesOf };
}
