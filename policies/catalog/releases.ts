import { compareProviderVersions, parseProviderVersion, type ProviderVersion } from "../model/provider-version";
import type { TypeToken } from "../model/type-token";
import type { Package } from "./format";
import { packageIndex, typeEntryOf } from "./generated-data";

const LAST_MAJOR_WITH_EXPLICIT_VERSIONS = 2;

const parsed = new Map<Package, readonly ProviderVersion[]>();

/** The releases that the catalog was generated from, oldest first, one for each major. */
export function releasesOf(provider: TypeToken["provider"]): readonly ProviderVersion[] {
  if (provider === "other") return [];
  let releases = parsed.get(provider);
  if (!releases) {
    releases = packageIndex(provider)
      .releases.map(parseProviderVersion)
      .filter((release) => release !== undefined);
    parsed.set(provider, releases);
  }
  return releases;
}

/**
 * The catalog's release of the provider's major, whose facts also apply to later releases of that major. Without a
 * version, it is the newest one that has the token. Undefined for a major that the catalog lacks.
 */
export function releaseFor(type: TypeToken, version: ProviderVersion | undefined): ProviderVersion | undefined {
  return releasesOf(type.provider).findLast(([major]) => (version ? major === version[0] : hasToken(type, major)));
}

/** Whether the provider is a later release of a major that the catalog holds. It may have what the catalog lacks. */
export function isNewerThanCatalog(type: TypeToken, version: ProviderVersion | undefined): boolean {
  const release = releaseFor(type, version);
  return !!version && !!release && compareProviderVersions(version, release) > 0;
}

/** Whether the provider's major came out after every one that the catalog holds. */
export function isFutureMajor(type: TypeToken, version: ProviderVersion | undefined): boolean {
  const [newestMajor = Infinity] = releasesOf(type.provider).at(-1) ?? [];
  return !!version && version[0] > newestMajor;
}

function hasToken(type: TypeToken, major: number): boolean {
  const entry = typeEntryOf(type)?.majors[major];
  if (!entry) return false;
  return type.form === "explicit" ? major <= LAST_MAJOR_WITH_EXPLICIT_VERSIONS : !entry.explicitOnly;
}

/** The source of what the catalog says about a type, by default in the newest release. */
export const typingsOf = ({ provider }: TypeToken, release = releasesOf(provider).at(-1)): string =>
  `the typings of @pulumi/${provider} ${release?.join(".") ?? ""}`;
