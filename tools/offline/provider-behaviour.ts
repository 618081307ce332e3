import { apiVersionsOf } from "../../policies/catalog/api-versions";
import { addressOf } from "../../policies/facts/store";
import type { ResourceType } from "../../policies/model/type-token";

/** Inputs or outputs as the plugin protocol writes them. */
export type Properties = Record<string, unknown>;

export interface Subject {
  readonly type: ResourceType;
  /** The name that the program gave the resource. */
  readonly name: string;
  readonly providerMajor?: number;
}

export const SUBSCRIPTION = "00000000-0000-0000-0000-000000000000";

/** The classic defaults that examples and tests meet. The real provider has many more. */
const CLASSIC_DEFAULTS: Readonly<Record<string, Properties>> = {
  TrafficManagerAzureEndpoint: { enabled: true, weight: 1 },
  TrafficManagerExternalEndpoint: { enabled: true, weight: 1 },
  TrafficManagerNestedEndpoint: { enabled: true, weight: 1 },
  FrontdoorOrigin: { priority: 1, weight: 500 },
};

const AUTO_NAME_SUFFIX = "0a1b2c3d";

/** The inputs that make up a resource's URL, outermost first. The outputs of a native resource lack them. */
export function pathInputsOf(type: ResourceType): string[] {
  return ["resourceGroupName", ...(addressOf(type)?.names ?? []).filter((name) => typeof name === "string")];
}

export const isAutoNamed = ({ type, name }: Subject, inputs: Properties): boolean =>
  pathInputsOf(type).some((input) => inputs[input] === name + AUTO_NAME_SUFFIX);

/** What the provider's Check adds. */
export function checked({ type, name, providerMajor }: Subject, inputs: Properties): Properties {
  const nameInput = addressOf(type)?.names.at(-1);
  // An object can also be told apart by an id or a nested field, which no provider makes up.
  const autoName =
    typeof nameInput === "string" && /^(name|\w+Name)$/.test(nameInput) ? { [nameInput]: name + AUTO_NAME_SUFFIX } : {};
  if (type.provider === "azure") {
    const filled = Object.entries({ ...autoName, ...CLASSIC_DEFAULTS[type.name] }).filter(([key]) => !(key in inputs));
    return { ...inputs, ...Object.fromEntries(filled), __defaults: filled.map(([key]) => key).sort() };
  }
  if (type.provider !== "azure-native") return inputs;
  const isRecorded = type.form === "local-package" || (providerMajor ?? 3) >= 3;
  const version = isRecorded ? (type.pinnedVersion ?? apiVersionsOf(type.id)[3]?.default) : undefined;
  return { ...autoName, ...(version && { azureApiVersion: version.text }), ...inputs };
}

export function idOf({ type, name }: Subject): string {
  return `/subscriptions/${SUBSCRIPTION}/resourceGroups/offline/providers/Offline.${type.module}/${type.name}/${name}`;
}

/** The outputs of a create or an update. In a preview, a native resource has no name yet. */
export function outputsOf(subject: Subject, inputs: Properties, preview: boolean): Properties {
  const hidden = subject.type.provider === "azure-native" ? pathInputsOf(subject.type) : [];
  const echoed = Object.entries(inputs).filter(([key]) => key !== "__defaults" && !hidden.includes(key));
  if (preview) return Object.fromEntries(echoed);

  const nameInput = addressOf(subject.type)?.names.at(-1);
  const name = (typeof nameInput === "string" ? inputs[nameInput] : undefined) ?? subject.name;
  // Azure lists a zone's name servers in no particular order.
  const nameServers = ["ns3-05.azure-dns.org.", "ns1-05.azure-dns.com.", "ns2-05.azure-dns.net."];
  return {
    id: idOf(subject),
    name,
    ...(subject.type.name === "Zone" && { nameServers }),
    ...Object.fromEntries(echoed),
  };
}

/** The outputs that a program could have written: all but those that `outputsOf` adds. */
export function writableOutputs({ type }: Subject, outputs: Properties, inputs: Properties): Properties {
  const hidden = type.provider === "azure-native" ? pathInputsOf(type) : [];
  const isAdded = (key: string): boolean => ["id", "name", "nameServers"].includes(key) && !(key in inputs);
  return Object.fromEntries(Object.entries(outputs).filter(([key]) => !isAdded(key) && !hidden.includes(key)));
}
