// What a type was in each release that the catalog holds: one of each major, and many of azure-native's newest major.
import { isAliasedBy } from "../lifecycle/moves";
import { memoise } from "../model/memoise";
import { compareProviderVersions, parseProviderVersion, type ProviderVersion } from "../model/provider-version";
import { parseTypeToken, type ResourceType, type TypeToken } from "../model/type-token";
import type { InputsFile, Package } from "./format";
import { inputsFileOf, nativeNames, readGenerated, typeEntryOf } from "./generated-data";
import {
  HISTORY_FOLDER,
  type HistoryFile,
  type HistoryIndexFile,
  type ModulePatch,
  patched,
  type ReleaseEntry,
} from "./history-format";
import { releasesOf } from "./releases";
import { type TypeShape, typeShapeIn } from "./shapes";

const read = (name: string): unknown => readGenerated(`${HISTORY_FOLDER}/${name}`);

const index = (): HistoryIndexFile => read("index") as HistoryIndexFile;

const held = new Map<Package, readonly ProviderVersion[]>();

/** Oldest first. The other functions here take one of these. */
export function heldReleasesOf(provider: Package): readonly ProviderVersion[] {
  let releases = held.get(provider);
  if (!releases) {
    const earlier = provider === "azure-native" ? index().releases.slice(0, -1) : [];
    const parsed = earlier.map(parseProviderVersion).filter((release) => release !== undefined);
    releases = [...releasesOf(provider), ...parsed].sort(compareProviderVersions);
    held.set(provider, releases);
  }
  return releases;
}

/** The release itself, or else the nearest on each side within its major. */
export function heldReleasesAround(provider: Package, version: ProviderVersion): ProviderVersion[] {
  const ofMajor = heldReleasesOf(provider).filter(([major]) => major === version[0]);
  const before = ofMajor.findLast((release) => compareProviderVersions(release, version) <= 0);
  const after = ofMajor.find((release) => compareProviderVersions(release, version) >= 0);
  return [...new Set([before, after])].filter((release) => release !== undefined);
}

/** The patches that lead from the catalog's release of the same major back to this one. */
function patchesTo(release: ProviderVersion, { provider, module }: TypeToken): ModulePatch[] {
  if (provider !== "azure-native") return [];
  const { releases, modules } = index();
  const at = releases.indexOf(release.join("."));
  if (at < 0 || at === releases.length - 1 || !modules.includes(module)) return [];
  const file = read(module) as HistoryFile;
  return releases
    .slice(at)
    .reverse()
    .flatMap((each) => file[each] ?? []);
}

const partOf = (table: Readonly<Record<string, unknown>> = {}, name: string): unknown =>
  Object.hasOwn(table, name) ? table[name] : undefined;

/** The API versions of a type. Undefined where the release has no default type of this module and name. */
export function entryAt(type: TypeToken, release: ProviderVersion): ReleaseEntry | undefined {
  const entry = typeEntryOf(type)?.majors[release[0]];
  const patches = patchesTo(release, type).map(({ types }) => partOf(types, type.name));
  return patches.reduce(patched, entry?.explicitOnly ? undefined : entry) as ReleaseEntry | undefined;
}

/** Whether `successor`, in a release of the newest major, lists this very token among its aliases. */
export function isAliasedAt(type: ResourceType, successor: string, release: ProviderVersion): boolean {
  const heir = parseTypeToken(successor);
  const patches = patchesTo(release, heir).map(({ aliases }) => partOf(aliases, heir.name));
  const aliases = patches.reduce(patched, { [type.token]: isAliasedBy(type, successor) });
  return partOf(aliases as Record<string, boolean> | undefined, type.token) === true;
}

const inputsFilesAt = memoise<ProviderVersion, Map<string, InputsFile>>(() => new Map());

/** The inputs of a default type. Undefined where the release lacks the type, or the catalog its inputs. */
export function inputsAt(type: TypeToken, release: ProviderVersion): TypeShape | undefined {
  const patches = patchesTo(release, type);
  if (patches.length === 0) {
    const file = inputsFileOf(type, release[0]);
    return file && typeShapeIn(file, type.name);
  }
  let file = inputsFilesAt(release).get(type.module);
  if (!file) {
    const tables = patches.map(({ resources, objects }) => ({ resources, objects }));
    file = tables.reduce<unknown>(patched, newestInputsOf(type.module, release[0])) as InputsFile;
    inputsFilesAt(release).set(type.module, file);
  }
  return typeShapeIn(file, type.name);
}

/** A whole module can have gone since. */
function newestInputsOf(module: string, major: number): InputsFile {
  const isCurrent = Object.hasOwn(nativeNames().current, module);
  if (!isCurrent) return { resources: {}, objects: {}, outputs: {} };
  return readGenerated(`azure-native/inputs-${major}/${module}`) as InputsFile;
}
