import { type ApiVersion, parseApiVersion } from "../model/api-version";
import { memoiseByName } from "../model/memoise";
import { parseTypeToken } from "../model/type-token";
import type { NamesFile } from "./format";
import { nativeNames, typeEntryOf } from "./generated-data";
import type { ReleaseEntry } from "./history-format";

/** The API versions of a native type in one release. */
export interface OfferedVersions {
  /** Absent for the provider's own types, and for a type that exists in explicit versions only. */
  readonly default?: ApiVersion;
  /** Oldest first, with the default: the explicit modules of 1.x and 2.x, or the local packages of 3.x. */
  readonly available: readonly ApiVersion[];
}

export type VersionsByMajor = Readonly<Partial<Record<number, OfferedVersions>>>;

/**
 * The versions of a default token, in each major that spells the type so. Ask with `type.id` for the newest major, and
 * with `type.unversioned` for the major that a resource runs on.
 */
export const apiVersionsOf = memoiseByName((token: string): VersionsByMajor => {
  const type = parseTypeToken(token);
  const majors = type.provider === "azure-native" ? Object.entries(typeEntryOf(type)?.majors ?? {}) : [];
  return Object.fromEntries(majors.map(([major, entry]) => [major, entry && versionsIn(entry)]));
});

export function versionsIn({ defaultVersion, versions = [] }: ReleaseEntry): OfferedVersions {
  const texts = new Set(defaultVersion ? [defaultVersion, ...versions] : versions);
  const available = [...texts].sort().flatMap((text) => parseApiVersion(text) ?? []);
  return { default: available.find(({ text }) => text === defaultVersion), available };
}

const tokensIn = (names: NamesFile["current"]): string[] =>
  Object.entries(names).flatMap(([module, each]) => each.map((name) => `azure-native:${module}:${name}`));

/** The default tokens of the newest azure-native release. */
export const nativeTypeIds = (): string[] => tokensIn(nativeNames().current);

/** The tokens, without a version, that only older releases or aliases have. */
export const formerNativeTokens = (): string[] => tokensIn(nativeNames().former);
