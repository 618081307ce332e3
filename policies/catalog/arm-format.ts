// The layout of generated/arm/, which tools/arm-catalog writes and arm-versions.ts reads.

/** `arm/index.json` */
export interface ArmIndexFile {
  /** The repository and commit that were read. */
  readonly source: string;
  /** In lower case. */
  readonly namespaces: readonly string[];
}

/** `arm/<namespace>.json` */
export interface NamespaceFile {
  /** Every version of the namespace, oldest first. A `VersionSet` counts in this list. */
  readonly versions: readonly string[];
  /** By the part of the ARM type after the namespace, in lower case: the versions that can deploy it, and its body. */
  readonly types: Readonly<Record<string, Entry>>;
  /** The objects in which versions differ, by name. They refer to each other, also in circles. */
  readonly objects: Readonly<Record<string, ObjectTable>>;
}

/**
 * What differs inside one object, with the versions that have the object and lack the entry. Keys are in lower case, and a
 * name is a `propertyKey`:
 * - `name`: a writable property. A list stands for its members.
 * - `*`: the values of a map.
 * - `name=value`: one value of an enumeration. If the entry names an object, the value selects that kind of object.
 */
export type ObjectTable = Readonly<Record<string, Entry>>;

/** A `VersionSet`, then the name of an object if versions differ further in: `0-3,7 Subnet`, `5` or `- Subnet`. */
export type Entry = string;

/** Indexes and ranges of indexes: `0-3,7`. The empty set is `-`. */
export type VersionSet = string;

export const MAP_VALUES = "*";

/** Azure ignores the case of a name, and Pulumi writes `scale-down-delay` as `scaleDownDelay`. */
export const propertyKey = (name: string): string => name.toLowerCase().replace(/[-_]/g, "");

export const valueKey = (name: string, value: string): string => `${propertyKey(name)}=${value.toLowerCase()}`;
