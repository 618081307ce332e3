// The generated deprecations that hold for one resource, with the curated corrections applied.
import { apiVersionInUse } from "../azure/api-versions/uses";
import type { DeprecatedInput, MajorEntry, Successor } from "../catalog/format";
import { typeEntryOf } from "../catalog/generated-data";
import { typingsOf } from "../catalog/releases";
import { typeInRelease } from "../catalog/type-in-release";
import { factsOf } from "../facts/store";
import { memoise } from "../model/memoise";
import { isInRange, type ProviderVersion } from "../model/provider-version";
import type { Resource } from "../model/resource";
import { parseTypeToken, type ResourceType } from "../model/type-token";

interface Deprecation {
  /** The release that is known to deprecate it, where the provider is older and may lack the successor. */
  readonly asOf?: ProviderVersion;
  /** Whether `asOf` is a guess, because the provider's version is not known. */
  readonly isAssumed: boolean;
  readonly source: string;
}

export interface TypeDeprecation extends Deprecation {
  readonly use: readonly Successor[];
  readonly isTeams?: boolean;
}

export interface InputDeprecation extends Deprecation, Omit<DeprecatedInput, "sdkDefault"> {
  /** The values that the provider or its SDK may fill in. Absent where that could be any scalar. */
  readonly defaults?: readonly unknown[];
}

/** Whether some release deprecates the type or one of its inputs. */
export const hasDeprecations = (type: ResourceType): boolean =>
  entriesOf(type).some(([, entry]) => entry.deprecated ?? entry.deprecatedInputs);

export function typeDeprecationOf({ type, provider }: Resource): TypeDeprecation | undefined {
  const { described: release, entry } = typeInRelease(type);
  if (!release || !entry) return undefined;
  const [fact] = factsOf("deprecated-type", type);
  const notice = fact ?? entry.deprecated;
  const source = fact?.source ?? typingsOf(type, release);
  const asOf = ifLater(release, provider.version);
  return notice && { use: notice.use, isTeams: fact?.isTeams, source, asOf, isAssumed: !provider.version };
}

/** Only those of inputs that the resource has. */
export function inputDeprecationsOf(resource: Resource): InputDeprecation[] {
  const { type, provider } = resource;
  const { described: release, entry: own } = typeInRelease(type);
  if (!release) return [];
  const version = provider.version ?? release;
  const isClassic = type.provider === "azure";
  const entry = isClassic ? own : nativeEntryFor(resource, release);
  const isUsed = ({ path }: DeprecatedInput): boolean => resource.all(path).length > 0;

  return (entry?.deprecatedInputs ?? []).filter(isUsed).flatMap(({ sdkDefault, ...input }) => {
    const facts = factsOf("deprecated-input", type).filter(({ path }) => path === input.path);
    const correction = facts.find(({ deprecatedIn }) => !deprecatedIn);
    if (correction?.withdrawn) return [];
    const isAssumed = !provider.version;
    const source = correction?.source ?? typingsOf(type, release);
    const corrected = {
      ...input,
      use: correction?.use ?? input.use,
      source,
      isAssumed,
      asOf: isAssumed ? release : undefined,
    };
    if (!isClassic) return { ...corrected, defaults: [false, sdkDefault] };

    const since = facts.find(({ deprecatedIn }) => deprecatedIn?.[0] === version[0])?.deprecatedIn;
    if (!since) return { ...corrected, asOf: ifLater(release, provider.version) };
    // The provider's schema was checked for a default of each input whose first deprecation is known.
    return isInRange(version, { since }) ? { ...corrected, defaults: [false, correction?.providerDefault] } : [];
  });
}

/** Both are of one major, and a patch release adds no successor. */
const ifLater = (release: ProviderVersion, version: ProviderVersion | undefined): ProviderVersion | undefined =>
  !version || release[1] > version[1] ? release : undefined;

/** What Azure deprecates in one API version stays deprecated, so the latest default up to the resource's decides. */
function nativeEntryFor(resource: Resource, release: ProviderVersion): MajorEntry | undefined {
  const entries = entriesOf(resource.type);
  if (!entries.some(([, entry]) => entry.deprecatedInputs)) return undefined;
  const inUse = apiVersionInUse(resource);
  if (!inUse) {
    // An unnamed default is no older than that of the last catalogued release before this one.
    const earlier = typeInRelease(resource.type).certainty === "newer" ? release[0] : release[0] - 1;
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

/** The classic SDK's serverless helpers, such as `onEvent`, are components whose children no program can change. */
export function isMadeBySdk({ urn }: Resource): boolean {
  const parent = urn.split("::")[2]?.split("$").at(-2);
  return parent !== undefined && /^azure:\w+:\w+(?:Subscription|FunctionApp)$/.test(parent);
}
