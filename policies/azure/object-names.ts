import { addressSpecOf } from "../catalog/addresses";
import { armTypesOf } from "../facts/catalog/arm-types";
import { forcesReplacement } from "../facts/catalog/replacement";
import { resolveType } from "../facts/catalog/resource-types";
import { parseArmId } from "../model/arm-id";
import { readInputs } from "../model/read-inputs";
import { valueAt } from "../model/select";
import { type AddressSpec, RESOURCE_GROUP } from "../model/stack-member";
import type { ResourceType } from "../model/type-token";
import { UNKNOWN, type Value, type ValueObject } from "../model/value";
import type { ResourceState } from "../../cli/input/resource-state";
import { planEncoding } from "../../cli/input/stored-values";

export const GENERIC_RESOURCE = "azure-native:resources:Resource";

/** Which Azure object a resource means, in lower case and whatever its token. It is never printed. */
export interface AzureObject {
  /** Its ARM type where that is known, or else its type in the catalog. */
  readonly kind: string;
  /** The names of its resource group, its parents and itself. Undefined for one that is not known yet. */
  readonly names: readonly (string | undefined)[];
}

const textOf = (value: Value | undefined): string | undefined =>
  typeof value === "string" ? value.toLowerCase() : undefined;

/** An id gives the names in it. */
function namesIn(value: Value | undefined): (string | undefined)[] {
  if (typeof value !== "string") return value === UNKNOWN ? [undefined] : [];
  const id = parseArmId(value);
  return id ? [id.group, ...id.segments.filter((_, at) => at % 2 === 1)] : [value.toLowerCase()];
}

function fromGenericInputs(inputs: ValueObject): AzureObject {
  const parents = textOf(inputs.parentResourcePath)?.split("/").filter(Boolean) ?? [];
  const [types, names] = [0, 1].map((turn) => parents.filter((_, at) => at % 2 === turn));
  return {
    kind: [textOf(inputs.resourceProviderNamespace), ...(types ?? []), textOf(inputs.resourceType)].join("/"),
    names: [textOf(inputs.resourceGroupName), ...(names ?? []), textOf(inputs.resourceName)],
  };
}

function fromSpec({ armType, names, parentId }: AddressSpec, inputs: ValueObject): AzureObject {
  const outer = armType === RESOURCE_GROUP ? [] : [parentId ?? "resourceGroupName"];
  return {
    kind: armType.replace(/\{(\w+)\}/g, (_, input: string) => textOf(inputs[input]) ?? "").toLowerCase(),
    names: [...outer, ...names].flatMap((name) =>
      namesIn(typeof name === "string" ? valueAt(inputs, name) : name.fixed),
    ),
  };
}

/** Without a row in the catalog, the inputs that name something and cannot change are taken for the address. */
function fromNamingInputs(type: ResourceType, inputs: ValueObject): AzureObject {
  const naming = Object.keys(inputs).filter(
    (key) => /(^name|Name|Id|Uri|^scope)$/.test(key) && forcesReplacement(type, [key]),
  );
  const [armType, ...others] = armTypesOf(type.id);
  return {
    kind: (armType && others.length === 0 ? armType : type.id).toLowerCase(),
    names: naming.flatMap((key) => namesIn(inputs[key])),
  };
}

/** Undefined for a resource of another provider. */
export function azureObjectOf(state: ResourceState): AzureObject | undefined {
  const type = resolveType(state.type);
  if (type.provider === "other") return undefined;
  const inputs = readInputs(state.inputs, planEncoding).values;
  if (type.id === GENERIC_RESOURCE) return fromGenericInputs(inputs);
  const spec = addressSpecOf(type);
  return spec ? fromSpec(spec, inputs) : fromNamingInputs(type, inputs);
}
