import { parseProviderVersion, type ProviderVersion } from "../model/provider-version";
import type { TypeToken } from "../model/type-token";
import type { Package } from "./format";
import { packageIndex } from "./generated-data";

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

/** The source of what the catalog says about a type, by default in the newest release. */
export const typingsOf = ({ provider }: TypeToken, release = releasesOf(provider).at(-1)): string =>
  `the typings of @pulumi/${provider} ${release?.join(".") ?? ""}`;
