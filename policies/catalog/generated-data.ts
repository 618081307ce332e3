// The types that the catalog has, by token.
import { readData } from "../data-file";
import { memoise, memoiseByName } from "../model/memoise";
import { type KnownType, parseTypeToken, type TypeToken } from "../model/type-token";
import type { IndexFile, NamesFile, Package, PackageIndex, TypeEntry, TypesFile } from "./format";

export const readGenerated = (path: string): unknown => readData(`catalog/generated/${path}`);

export const packageIndex = (name: Package): PackageIndex => (readGenerated("index") as IndexFile)[name];

export const nativeNames = (): NamesFile => readGenerated("azure-native/names") as NamesFile;

/** The entry of the token itself, before any move. */
export const typeEntryOf = memoise(({ provider, module, unversioned }: TypeToken): TypeEntry | undefined => {
  if (provider === "other" || !packageIndex(provider).modules.includes(module)) return undefined;
  return (readGenerated(`${provider}/types/${module}`) as TypesFile)[unversioned];
});

/** The default tokens that some release of a package has. */
export const tokensOf = (name: Package): string[] =>
  packageIndex(name).modules.flatMap((module) => Object.keys(readGenerated(`${name}/types/${module}`) as TypesFile));

/** Parses a token and finds the token under which the catalog states its facts. */
export const identify = memoiseByName((token: string): KnownType => {
  const parsed = parseTypeToken(token);
  const entry = typeEntryOf(parsed);
  const idOfVersion = parsed.pinnedVersion && entry?.idOfVersion?.[parsed.pinnedVersion.text];
  return { ...parsed, id: idOfVersion ?? entry?.id ?? parsed.unversioned };
});
