import { readCatalogFile } from "../data-file";
import { covers, type Path, type PathLike, toPath } from "../model/property-path";
import { isInRange, type ProviderVersion } from "../model/provider-version";
import type { ResourceType } from "../model/type-token";
import { dnsRecordLists } from "../catalog/curated/list-orders/dns";
import type { ListFact, SetFact } from "../catalog/curated/list-orders/list-fact";
import { meaningfulLists } from "../catalog/curated/list-orders/meaningful";
import { readBackSortedLists } from "../catalog/curated/list-orders/read-back-sorted";
import { reorderedLists } from "../catalog/curated/list-orders/reordered";
import { indexByType } from "../catalog/fact";

export type ListOrder = "sorting-cures" | "azure-reorders" | "provider-ignores" | "meaningful";

export const sortableLists = [...dnsRecordLists, ...readBackSortedLists];

export const sortableListsOf = indexByType(sortableLists);
export const reorderedListsOf = indexByType(reorderedLists);
const meaningfulListsOf = indexByType(meaningfulLists);

interface ProviderSets {
  readonly source: string;
  /** The key fields, by type and path. */
  readonly sets: Readonly<Record<string, Readonly<Record<string, readonly string[]>>>>;
}

let lookUpProviderSets: ((type: ResourceType) => readonly SetFact[]) | undefined;

/** Every Terraform set among the classic provider's inputs. */
export function providerSetFacts(): SetFact[] {
  const { source, sets } = readCatalogFile("catalog/provider-sets.json") as ProviderSets;
  return Object.entries(sets).flatMap(([type, paths]) =>
    Object.entries(paths).map(([path, keys]) => ({ types: [type], path, keys, source })),
  );
}

/** The lists of a type whose order the classic provider ignores, and Azure too. */
export function providerSetsOf(type: ResourceType): readonly SetFact[] {
  if (type.provider !== "azure") return [];
  const sets = (lookUpProviderSets ??= indexByType(providerSetFacts()))(type);
  return sets.filter((set) => !meaningfulListsOf(type).some(({ path }) => path === set.path));
}

/**
 * What is known about the order of the list at a path, which may hold indexes or wildcards. Without a version, the
 * answer is for a current provider.
 */
export function orderOf(type: ResourceType, path: PathLike, version?: ProviderVersion): ListOrder | undefined {
  const isHere = (fact: ListFact): boolean => isInRange(version, fact) && isSameList(toPath(fact.path), toPath(path));
  if (meaningfulListsOf(type).some(isHere)) return "meaningful";
  if (sortableListsOf(type).some(isHere)) return "sorting-cures";
  const reordered = reorderedListsOf(type).find(isHere);
  if (reordered) return reordered.positionOnly ? "sorting-cures" : "azure-reorders";
  return providerSetsOf(type).some(isHere) ? "provider-ignores" : undefined;
}

const isSameList = (pattern: Path, path: Path): boolean => pattern.length === path.length && covers(pattern, path);
