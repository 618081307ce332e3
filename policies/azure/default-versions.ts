import type { ApiVersion } from "../model/api-version";
import { compareProviderVersions, type ProviderVersion } from "../model/provider-version";
import type { ResourceType } from "../model/type-token";
import { apiVersionsOf } from "../facts/catalog/api-versions";
import { changedDefaults } from "../catalog/curated/changed-defaults";
import { releaseFor } from "../facts/catalog/releases";

/** The first major whose defaults move from one release to the next, and that says so in `azureApiVersion`. */
const MOVING_DEFAULTS_SINCE = 3;

/** The API version behind a default token in this release of the provider, where the catalog is certain of it. */
export function certainDefaultOf(type: ResourceType, version: ProviderVersion | undefined): ApiVersion | undefined {
  const release = releaseFor(type, version);
  if (!version || !release) return undefined;
  const [major] = release;
  const isSameRelease = compareProviderVersions(version, release) === 0;
  if (!isSameRelease && (major >= MOVING_DEFAULTS_SINCE || changedSince(type, version))) return undefined;
  return apiVersionsOf(type.unversioned)[major]?.default;
}

const changedSince = ({ module }: ResourceType, version: ProviderVersion): boolean =>
  changedDefaults.some(
    ({ before, modules }) =>
      before[0] === version[0] && compareProviderVersions(version, before) < 0 && (modules?.includes(module) ?? true),
  );
