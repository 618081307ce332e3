// Where a resource starts from: the release of its provider, and the API version at which it is deployed.
import { MOVING_DEFAULTS_SINCE } from "../azure/api-versions/uses";
import type { Package } from "../catalog/format";
import { entryAt, heldReleasesAround, heldReleasesOf, inputsAt } from "../catalog/history";
import type { Shape } from "../catalog/shapes";
import { factsOf } from "../facts/store";
import { type ApiVersion, parseApiVersion } from "../model/api-version";
import { memoise } from "../model/memoise";
import { type ProviderVersion } from "../model/provider-version";
import type { ResourceType } from "../model/type-token";
import type { StoredResource } from "../../cli/input/stored-resources";

export interface Origin {
  /** The catalog's releases that stand for the provider's: that one itself, or its neighbours. Each has the type. */
  readonly releases: readonly ProviderVersion[];
  /** The type's inputs in those releases, where the catalog holds them. */
  readonly shapes: readonly Shape[];
  /** Whether `shapes` are those of the provider's own release. */
  readonly isExact: boolean;
  readonly apiVersion?: ApiVersion;
}

const originsOf = memoise<ResourceType, Map<string, Origin>>(() => new Map());

/** `type` carries the provider's release, where that is recorded or assumed. */
export function originOf(type: ResourceType, { resource, state }: StoredResource): Origin {
  // Only 3.x adds the input, while late releases of 2.x write the output.
  const input = resource.get("azureApiVersion");
  const isStale = resource.isIgnored("azureApiVersion");
  const isSecret = resource.mayBeSecret(["azureApiVersion"]);
  const texts =
    type.provider === "azure" || isSecret ? [] : [isStale ? undefined : input, state.outputs?.azureApiVersion];
  const recorded = texts.find((text) => typeof text === "string") ?? "";
  const key = `${String(input !== undefined)} ${recorded}`;

  const origin = originsOf(type).get(key) ?? findOrigin(type, parseApiVersion(recorded), input !== undefined);
  originsOf(type).set(key, origin);
  return origin;
}

function findOrigin(type: ResourceType, recorded: ApiVersion | undefined, hasVersionInput: boolean): Origin {
  const { providerVersion, pinnedVersion } = type;
  const held = heldReleasesOf(type.provider as Package);
  const defaultIn = (release: ProviderVersion): string | undefined => entryAt(type, release)?.defaultVersion;
  const possible = providerVersion
    ? heldReleasesAround(type.provider as Package, providerVersion).filter((release) => entryAt(type, release))
    : likelyReleases(type, held, hasVersionInput);

  const named = pinnedVersion ?? recorded;
  const matching = possible.filter((release) => named && defaultIn(release) === named.text);
  // The catalog has the inputs of an explicit module only where its version is the default too.
  const releases = matching.length > 0 || pinnedVersion ? matching : possible;
  const [only, ...others] = new Set(releases.map(defaultIn));
  const isCertain = others.length === 0 && factsOf("other-default-version", type).length === 0;
  const shapes = releases.flatMap((release) => inputsAt(type, release) ?? []);
  return {
    releases,
    shapes,
    isExact: shapes.length > 0 && releases.some((release) => release.join() === providerVersion?.join()),
    apiVersion: named ?? (isCertain ? parseApiVersion(only ?? "") : undefined),
  };
}

/** The releases that can have written a resource whose state names none. */
function likelyReleases(
  type: ResourceType,
  held: readonly ProviderVersion[],
  hasVersionInput: boolean,
): ProviderVersion[] {
  const withType = held.filter((release) => entryAt(type, release));
  if (type.provider === "azure") return withType;
  const lastOld = withType.findLast(([major]) => major < MOVING_DEFAULTS_SINCE);
  return lastOld && !hasVersionInput ? [lastOld] : withType.filter(([major]) => major >= MOVING_DEFAULTS_SINCE);
}
