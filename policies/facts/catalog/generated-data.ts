// Reads generated/ on demand, so that a preview pays only for the modules that its stack uses.
import { readFactsFile } from "../../data-file";
import { memoise } from "../../model/memoise";
import type { TypeToken } from "../../model/type-token";
import type { IndexFile, InputsFile, NamesFile, Package, PackageIndex, TypeEntry, TypesFile } from "./format";

const files = new Map<string, unknown>();

function read(path: string): unknown {
  if (!files.has(path)) files.set(path, readFactsFile(`generated/${path}.json`));
  return files.get(path);
}

export const packageIndex = (name: Package): PackageIndex => (read("index") as IndexFile)[name];

export const nativeNames = (): NamesFile => read("azure-native/names") as NamesFile;

/** The entry of the token itself, before any move. */
export const typeEntryOf = memoise(({ provider, module, unversioned }: TypeToken): TypeEntry | undefined => {
  if (provider === "other" || !packageIndex(provider).modules.includes(module)) return undefined;
  return (read(`${provider}/types/${module}`) as TypesFile)[unversioned];
});

/** The inputs of the token's module, if this major has the token as a default type. */
export function inputsFileOf(type: TypeToken, major: number): InputsFile | undefined {
  const entry = typeEntryOf(type)?.majors[major];
  if (type.provider === "other" || !entry || entry.explicitOnly) return undefined;
  if (!packageIndex(type.provider).majorsWithInputs.includes(major)) return undefined;
  return read(`${type.provider}/inputs-${major}/${type.module}`) as InputsFile;
}

/** The default tokens that some release of a package has. */
export const tokensOf = (name: Package): string[] =>
  packageIndex(name).modules.flatMap((module) => Object.keys(read(`${name}/types/${module}`) as TypesFile));
