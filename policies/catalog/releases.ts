import { memoiseByName } from "../model/memoise";
import { parseProviderVersion, type ProviderVersion } from "../model/provider-version";
import type { TypeToken } from "../model/type-token";
import { packageIndex } from "./generated-data";

/** The releases that the catalog was generated from, oldest first, one for each major. */
export const releasesOf = memoiseByName((provider: TypeToken["provider"]): readonly ProviderVersion[] =>
  provider === "other" ? [] : parseReleases(packageIndex(provider).releases),
);

export const parseReleases = (texts: readonly string[]): ProviderVersion[] =>
  texts.map(parseProviderVersion).filter((release) => release !== undefined);

/** The source of what the catalog says about a type, by default in the newest release. */
export const typingsOf = ({ provider }: TypeToken, release = releasesOf(provider).at(-1)): string =>
  `the typings of @pulumi/${provider} ${release?.join(".") ?? ""}`;
