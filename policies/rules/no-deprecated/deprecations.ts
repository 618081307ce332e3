// The generated deprecations that hold for one resource, with the curated corrections applied.
import { memoise } from "../../model/memoise";
import { isInRange, type ProviderVersion } from "../../model/provider-version";
import type { Resource } from "../../model/resource";
import { parseTypeToken, type ResourceType } from "../../model/type-token";
import { deprecationHistory } from "../../catalog/curated/deprecation-history";
import { inputDeprecationFacts, typeDeprecationFacts } from "../../catalog/curated/deprecations";
import { indexByType } from "../../catalog/fact";
import type { DeprecatedInput, MajorEntry, Successor } from "../../facts/catalog/format";
import { typeEntryOf } from "../../facts/catalog/generated-data";
import { apiVersionInUse } from "../effective-ignore-changes/held-inputs";
import { isNewerThanCatalog, releaseFor } from "../../facts/catalog/releases";

const typeFactsOf = indexByType(typeDeprecationFacts);
const inputFactsOf = indexByType(inputDeprecationFacts);
const historyOf = indexByType(deprecationHistory);

interface Deprecation {
  /** The release that is known to deprecate it, where the provider is older and may lack the successor. */
  readonly asOf?: ProviderVersion;
  /** Whether `asOf` is a guess, because the provider's version is not known. */
  readonly isAssumed: boolean;
}

export interface TypeDeprecation extends Deprecation {
  readonly use: readonly Successor[];
}

export interface InputDeprecation extends Deprecation, Omit<DeprecatedInput, "sdkDefault"> {
  /** The values that the provider or its SDK may fill in. Absent where that could be any scalar. */
  readonly defaults?: readonly unknown[];
}

/** Whether some release deprecates the type or one of its inputs. */
export const hasDeprecations = (type: ResourceType): boolean =>
  typeFactsOf(type).length > 0 || entriesOf(type).some(([, entry]) => entry.deprecated ?? entry.deprecatedInputs);

export function typeDeprecationOf({ type, provider }: Resource): TypeDeprecation | undefined {
  const release = releaseFor(type, provider.version);
  const entry = release && typeEntryOf(type)?.majors[release[0]];
  if (!entry) return undefined;
  const notice = typeFactsOf(type).find((fact) => isInRange(provider.version, fact)) ?? entry.deprecated;
  return notice && { use: notice.use, asOf: ifLater(release, provider.version), isAssumed: !provider.version };
}

/** Only those of inputs that the resource has. */
export function inputDeprecationsOf(resource: Resource): InputDeprecation[] {
  const { type, provider } = resource;
  const release = releaseFor(type, provider.version);
  if (!release) return [];
  const version = provider.version ?? release;
  const isClassic = type.provider === "azure";
  const entry = isClassic ? typeEntryOf(type)?.majors[release[0]] : nativeEntryFor(resource, release);
  const isUsed = ({ path }: DeprecatedInput): boolean => resource.all(path).length > 0;

  return (entry?.deprecatedInputs ?? []).filter(isUsed).flatMap(({ sdkDefault, ...input }) => {
    const fact = inputFactsOf(type).find((each) => each.path === input.path && isInRange(version, each));
    if (fact?.withdrawn) return [];
    const isAssumed = !provider.version;
    const corrected = { ...input, use: fact?.use ?? input.use, isAssumed, asOf: isAssumed ? release : undefined };
    if (!isClassic) return { ...corrected, defaults: [false, sdkDefault] };

    const history = historyOf(type).find(({ paths, since }) => since[0] === version[0] && paths.includes(input.path));
    if (!history) return { ...corrected, asOf: ifLater(release, provider.version) };
    // The provider's schema was checked for a default of each input that has a history.
    return isInRange(version, history) ? { ...corrected, defaults: [false, fact?.providerDefault] } : [];
  });
}

/** Both are of one major, and a patch release adds no successor. */
const ifLater = (release: ProviderVersion, version: ProviderVersion | undefined): ProviderVersion | undefined =>
  !version || release[1] > version[1] ? release : undefined;

/** What Azure deprecates in one API version stays deprecated, so the latest default up to the resource's decides. */
function nativeEntryFor(resource: Resource, release: ProviderVersion): MajorEntry | undefined {
  const entries = entriesOf(resource.type);
  if (!entries.some(([, entry]) => entry.deprecatedInputs)) return undefined;
  const inUse = apiVersionInUse(resource, release);
  if (!inUse) {
    // An unnamed default is no older than that of the last catalogued release before this one.
    const earlier = isNewerThanCatalog(resource.type, resource.provider.version) ? release[0] : release[0] - 1;
    return resource.type.form === "default" ? entries.find(([major]) => major === earlier)?.[1] : undefined;
  }
  const exact = entries.find(([major, entry]) => major === release[0] && entry.defaultVersion === inUse.text);
  const isReached = ({ defaultVersion }: MajorEntry): boolean =>
    defaultVersion !== undefined && defaultVersion.slice(0, inUse.date.length) <= inUse.date;
  return (exact ?? entries.findLast(([, entry]) => isReached(entry)))?.[1];
}

/** Oldest major first, under the token's own name and the one that it moved to. */
const entriesOf = memoise((type: ResourceType): readonly [number, MajorEntry][] => {
  const moved = type.id === type.unversioned ? undefined : typeEntryOf(parseTypeToken(type.id));
  const majors = { ...moved?.majors, ...typeEntryOf(type)?.majors };
  return Object.entries(majors).flatMap(([major, entry]) => (entry ? [[Number(major), entry]] : []));
});
