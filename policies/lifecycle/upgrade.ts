// What is known about one resource on its way to another release of its provider.
import { MOVING_DEFAULTS_SINCE } from "../azure/api-versions/uses";
import { aliasNeeded } from "../azure/api-versions/wording";
import { type HeldType, typeInRelease } from "../catalog/type-in-release";
import { factsOf } from "../facts/store";
import { type ApiVersion, parseApiVersion } from "../model/api-version";
import { quoted } from "../model/lists";
import { memoise } from "../model/memoise";
import type { Path } from "../model/property-path";
import type { Resource } from "../model/resource";
import type { Value } from "../model/value";
import type { Change, Destination } from "./change";
import type { Target } from "./targets";
import { className } from "./wording";

/** What stored state adds to a resource. */
export interface DeployedState {
  /** The program only reads the resource. */
  readonly isOnlyRead: boolean;
  /** Whether the resource's marks say which inputs the classic provider filled in. */
  readonly marksDefaults: boolean;
  readonly isFromNode: boolean;
  /** A secret is unknown. */
  readonly outputAt: (path: Path) => Value | undefined;
  /** Whether the option `replaceOnChanges` covers the input. */
  readonly replacesOnChange: (path: Path) => boolean;
}

/** How advice writes a type, and the alias to an old one. */
export interface Spelling {
  readonly type: (token: string) => string;
  /** For a type that its class does not tell from another. */
  readonly token: (token: string) => string;
  readonly alias: (token: string) => string;
}

export interface Upgrade {
  readonly resource: Resource;
  readonly target: Target;
  readonly deployed: DeployedState;
  readonly spelling: Spelling;
  /** What the user's policies would say to the resource there. */
  readonly refusalsAt: (destination: Destination) => Change[];
}

/** The upgrade as a policy sees it: without state, and in words that are true for every Pulumi language. */
export const upgradeOf = (resource: Resource, target: Target): Upgrade => ({
  resource,
  target,
  deployed: {
    isOnlyRead: false,
    marksDefaults: resource.marks !== undefined,
    isFromNode: false,
    outputAt: () => undefined,
    replacesOnChange: () => false,
  },
  spelling: { type: className, token: quoted, alias: aliasNeeded },
  refusalsAt: () => [],
});

/** Where a resource starts from. */
export interface Origin {
  /** Its type in each release that it may come from. */
  readonly types: readonly HeldType[];
  /** The API version at which it is deployed. */
  readonly apiVersion?: ApiVersion;
}

export const originOf = memoise(({ resource, deployed }: Upgrade): Origin => {
  const { type } = resource;
  const named = type.pinnedVersion ?? recordedVersionOf(resource, deployed);
  const possible = possibleTypesOf(resource);
  const matching = possible.filter((held) => named && held.default?.text === named.text);
  // The catalog has the inputs of an explicit module only where its version is the default too.
  const types = matching.length > 0 || type.pinnedVersion ? matching : possible;
  const isCertain =
    types.every((held) => held.default?.text === types[0]?.default?.text) &&
    factsOf("other-default-version", type).length === 0;
  return { types, apiVersion: named ?? (isCertain ? types[0]?.default : undefined) };
});

/** Only 3.x adds the input, while late releases of 2.x write the output. */
function recordedVersionOf(resource: Resource, { outputAt }: DeployedState): ApiVersion | undefined {
  const path = ["azureApiVersion"];
  if (resource.type.provider === "azure" || resource.secretDepth(path) !== undefined) return undefined;
  const text = [resource.isIgnored(path) ? undefined : resource.get(path), outputAt(path)].find(
    (each) => typeof each === "string",
  );
  return parseApiVersion(text ?? "");
}

/** Where state names no release, the input `azureApiVersion` tells 3.x from the majors before it. */
function possibleTypesOf(resource: Resource): readonly HeldType[] {
  const { certainty, candidates } = typeInRelease(resource.type);
  if (certainty !== "assumed" || resource.type.provider === "azure") return candidates();
  const isOld = ({ release: [major] }: HeldType): boolean => major < MOVING_DEFAULTS_SINCE;
  const lastOld = candidates().findLast(isOld);
  return lastOld && resource.get("azureApiVersion") === undefined
    ? [lastOld]
    : candidates().filter((held) => !isOld(held));
}
