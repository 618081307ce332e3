// The SDK records no ARM types. They are derived from a type's module and name, with curated corrections.
import { readData } from "../data-file";
import { groupBy } from "../model/group-by";
import { memoiseByName } from "../model/memoise";
import { parseTypeToken } from "../model/type-token";
import { nativeTypeIds } from "./api-versions";
import { typeEntryOf } from "./generated-data";

/** `catalog/arm-types.json` */
export interface ArmTypeCorrections {
  readonly sources: readonly string[];
  readonly modules: Readonly<Partial<Record<string, ModuleCorrections>>>;
  /** Types that a template or the generic resource can deploy, and that no type of the newest release stands for. */
  readonly withoutPulumiType: readonly string[];
}

interface ModuleCorrections {
  readonly namespace: string;
  /** By name, where its plural is not the ARM type. A list has each type that it can be, and none if that is unknown. */
  readonly types?: Readonly<Partial<Record<string, string | readonly string[]>>>;
}

/** An ARM type, in Azure's spelling, and the types of the newest release that stand for it. */
export interface ArmType {
  readonly name: string;
  readonly ids: readonly string[];
}

let byLowerName: Map<string, ArmType> | undefined;
let byEnds: Map<string, ArmType[]> | undefined;
export const armTypeCorrections = (): ArmTypeCorrections => readData("catalog/arm-types") as ArmTypeCorrections;

/** The ARM types that a native type can manage: one as a rule, several for a DNS record set, none where unknown. */
export const armTypesOf = memoiseByName((id: string): readonly string[] => {
  const type = parseTypeToken(id);
  return type.provider === "azure-native" && typeEntryOf(type) ? derive(id) : [];
});

/** Finds an ARM type in any letter case. */
export const armTypeNamed = (name: string): ArmType | undefined => index().get(name.toLowerCase());

export const allArmTypes = (): ArmType[] => [...index().values()];

/** The ARM type of a namespace that has this last segment, if there is just one. */
export function onlyArmTypeEndingIn(namespace: string, segment: string): ArmType | undefined {
  byEnds ??= groupBy(allArmTypes(), ({ name }) => name.replace(/\/.*\//, "/").toLowerCase());
  const [only, ...others] = byEnds.get(`${namespace}/${segment}`.toLowerCase()) ?? [];
  return others.length === 0 ? only : undefined;
}

function derive(id: string): string[] {
  const [, module = "", name = ""] = id.split(":");
  const { namespace = `Microsoft.${module}`, types } = armTypeCorrections().modules[module] ?? {};
  const paths = types?.[name] ?? pluralOf(name);
  const inNamespace = (path: string): string => (path.includes(".") ? path : `${namespace}/${path}`);
  return typeof paths === "string" ? [inNamespace(paths)] : paths.map(inNamespace);
}

function pluralOf(name: string): string {
  const word = name.charAt(0).toLowerCase() + name.slice(1);
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  if (/(?:ss|x|ch|sh)$/.test(word)) return `${word}es`;
  return word.endsWith("s") ? word : `${word}s`;
}

function index(): Map<string, ArmType> {
  if (byLowerName) return byLowerName;
  byLowerName = new Map(armTypeCorrections().withoutPulumiType.map((name) => [name.toLowerCase(), { name, ids: [] }]));
  for (const id of nativeTypeIds()) {
    for (const name of derive(id)) {
      const known = byLowerName.get(name.toLowerCase());
      byLowerName.set(name.toLowerCase(), { name: known?.name ?? name, ids: [...(known?.ids ?? []), id] });
    }
  }
  return byLowerName;
}
