// The parts of the model that the pack and the audit build alike, each from values in its own encoding.
import { parseProviderVersion } from "../model/provider-version";
import { type Encoding, readInputs } from "../model/read-inputs";
import type { Provider } from "../model/resource";
import { UNKNOWN, type Value } from "../model/value";
import type { Deployed } from "./stack-memory";

const knownText = (value: Value | undefined): string | undefined =>
  typeof value === "string" && value !== "" ? value : undefined;

export function providerFrom(urn: string, inputs: unknown, encoding: Encoding): Provider {
  const { version, subscriptionId } = readInputs(inputs, encoding).values;
  const subscription = subscriptionId === UNKNOWN ? UNKNOWN : knownText(subscriptionId)?.toLowerCase();
  return { urn, version: parseProviderVersion(version), subscription };
}

export function deployedFrom(
  outputs: { readonly id: unknown; readonly name: unknown },
  encoding: Encoding,
  dependenciesOf: Deployed["dependenciesOf"],
): Deployed {
  const { id, name } = readInputs(outputs, encoding).values;
  return { id: knownText(id), name: knownText(name), dependenciesOf };
}
