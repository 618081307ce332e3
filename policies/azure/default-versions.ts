import { apiVersionsOf } from "../facts/catalog/api-versions";
import { releaseFor } from "../facts/catalog/releases";
import { factsOf } from "../facts/store";
import type { ApiVersion } from "../model/api-version";
import { compareProviderVersions } from "../model/provider-version";
import type { ResourceType } from "../model/type-token";

/** The first major whose defaults move from one release to the next, and that says so in `azureApiVersion`. */
export const MOVING_DEFAULTS_SINCE = 3;

/** The API version behind a default token in this release of the provider, where the catalog is certain of it. */
export function certainDefaultOf(type: ResourceType): ApiVersion | undefined {
  const version = type.providerVersion;
  const release = releaseFor(type, version);
  if (!version || !release) return undefined;
  const [major] = release;
  const isSameRelease = compareProviderVersions(version, release) === 0;
  if ((!isSameRelease && major >= MOVING_DEFAULTS_SINCE) || factsOf("other-default-version", type).length > 0)
    return undefined;
  return apiVersionsOf(type.unversioned)[major]?.default;
}
