// What each API version of an ARM type contains, from Azure's type definitions. A namespace is read on first use.
import { memoise } from "../model/memoise";
import type { ArmIndexFile, Entry, NamespaceFile, ObjectTable, VersionSet } from "./arm-format";
import { readGenerated } from "./generated-data";

/** What differs between versions inside one object, by the keys of an `ObjectTable`. */
export type Differences = ReadonlyMap<string, Difference>;

export interface Difference {
  /** The versions that have the object and lack this entry. */
  readonly lacking: readonly string[];
  /** What differs further in. An object can contain itself. */
  readonly inner: Differences | undefined;
}

export interface ArmVersions {
  /** Oldest first. The definitions lag Azure and keep retired versions, so this does not say what Azure serves. */
  readonly versions: readonly string[];
  /** Undefined where all versions take the same properties. */
  readonly body: Differences | undefined;
}

/** The types of one namespace, by their whole ARM type in lower case. */
export type Namespace = ReadonlyMap<string, ArmVersions>;

const read = (name: string): unknown => readGenerated(`arm/${name}`);

const namespaces = new Map<string, Namespace>();

/** The namespace that an ARM type starts with. The type can come from an input, so only a listed name is read. */
export function namespaceOf(armType: string): Namespace | undefined {
  const [name = ""] = armType.toLowerCase().split("/", 1);
  if (!namespaces.has(name) && (read("index") as ArmIndexFile).namespaces.includes(name)) {
    namespaces.set(name, parseNamespace(name, read(name) as NamespaceFile));
  }
  return namespaces.get(name);
}

/** Finds an ARM type in any letter case. */
export const armVersionsOf = (armType: string): ArmVersions | undefined =>
  namespaceOf(armType)?.get(armType.toLowerCase());

export function parseNamespace(name: string, file: NamespaceFile): Namespace {
  const versionsIn = (set: VersionSet): string[] =>
    (set.match(/\d+(?:-\d+)?/g) ?? []).flatMap((range) => {
      const [first = 0, last = first] = range.split("-").map(Number);
      return file.versions.slice(first, last + 1);
    });

  function parse(entry: Entry): Difference {
    const [set = "", object] = entry.split(" ");
    const table = object === undefined ? undefined : file.objects[object];
    return {
      lacking: versionsIn(set),
      get inner() {
        return table && differencesIn(table);
      },
    };
  }

  const differencesIn = memoise(
    (table: ObjectTable): Differences => new Map(Object.entries(table).map(([key, entry]) => [key, parse(entry)])),
  );

  return new Map(
    Object.entries(file.types).map(([type, entry]) => {
      const { lacking: versions, inner: body } = parse(entry);
      return [`${name}/${type}`, { versions, body }];
    }),
  );
}
