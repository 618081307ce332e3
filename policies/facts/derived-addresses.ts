// Most native types need no fact of the kind `address`: the catalog has their ARM type and the inputs of their URL.
import { type NameSource, RESOURCE_GROUP } from "../model/stack-member";
import { armTypeNamed, armTypesOf } from "../catalog/arm-types";
import { identify } from "../catalog/generated-data";
import { indexOf, rowOf } from "../catalog/tables";
import type { Fact } from "./schema";
import { addressOf, resolveType } from "./store";

const GROUP_INPUT = "resourceGroupName";

/** The ARM type of the object that one of this type lies in. */
export const parentArmTypeOf = (armType: string): string =>
  armType.split("/").length > 2 ? armType.slice(0, armType.lastIndexOf("/")) : RESOURCE_GROUP;

/** The native types that manage the parent of an object of this ARM type. */
export const nativeParentsOf = (armType: string): readonly string[] =>
  armTypeNamed(parentArmTypeOf(armType))?.ids ?? [];

/** The catalog does not order the inputs, so a child must repeat its parent's and add exactly one. */
export function derivedAddressOf(id: string): Fact<"address"> | undefined {
  const [armType, ...others] = armTypesOf(id);
  if (!armType || others.length > 0) return undefined;
  const inputs = rowOf("native-replacement", identify(id))?.address ?? [];
  for (const outer of namesAround(armType)) {
    const inherited = [GROUP_INPUT, ...outer.filter((name) => typeof name === "string")];
    const own = inputs.filter((input) => !inherited.includes(input));
    if (own.length !== 1 || inputs.length !== inherited.length + 1) continue;
    return {
      kind: "address",
      types: [id],
      armType,
      names: [...outer, ...own],
      source: indexOf("native-replacement").source,
    };
  }
  return undefined;
}

/** The names of the parent, by each of its types. A resource group has none. */
function namesAround(armType: string): (readonly NameSource[])[] {
  if (parentArmTypeOf(armType) === RESOURCE_GROUP) return [[]];
  return nativeParentsOf(armType)
    .map((parent) => addressOf(resolveType(parent)) ?? derivedAddressOf(parent))
    .flatMap((address) => (address && !address.parentId ? [address.names] : []));
}
