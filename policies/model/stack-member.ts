import type { Resource } from "./resource";

/** An input that holds a name, or the name itself where Azure allows only one. */
export type NameSource = string | { readonly fixed: string };

/** How the inputs of a type say which Azure object it manages. */
export interface AddressSpec {
  /** `Microsoft.Network/virtualNetworks/subnets`. A segment `{input}` takes the value of that input. */
  readonly armType: string;
  /** The names of the last segments of the type, outermost first. */
  readonly names: readonly NameSource[];
  /** The input with the id of the object above those names. Without it, they start in `resourceGroupName`. */
  readonly parentId?: string;
  /** An optional input that tells objects of one name apart. */
  readonly qualifier?: string;
}

export const RESOURCE_GROUP = "Microsoft.Resources/resourceGroups";

/** The inputs that an address is read from. */
export const addressInputs = ({ armType, names, parentId, qualifier }: AddressSpec): string[] => [
  ...(armType === RESOURCE_GROUP ? [] : [parentId ?? "resourceGroupName"]),
  ...[...names, qualifier].filter((name) => typeof name === "string"),
  ...armType.split("/").flatMap((segment) => (segment.startsWith("{") ? [segment.slice(1, -1)] : [])),
];

/** A remembered resource, with what the stack pass adds to it. */
export interface StackMember {
  readonly resource: Resource;
  readonly spec?: AddressSpec;
  /** The outputs of these names, once they are known. */
  readonly id?: string;
  readonly name?: string;
  /** The URNs that a top-level input was computed from. */
  readonly dependenciesOf: (input: string) => readonly string[];
}

export const byUrn = (left: StackMember, right: StackMember): number =>
  left.resource.urn < right.resource.urn ? -1 : 1;
