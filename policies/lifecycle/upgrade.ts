import type { EnabledRule } from "../evaluation/pack-config";
import type { ApiVersion } from "../model/api-version";
import type { ResourceType } from "../model/type-token";
import type { StoredResource } from "../../cli/input/stored-resources";
import type { Origin } from "./origin";
import type { Target } from "../../cli/upgrade/releases";

/** One resource on its way to the target. */
export interface Upgrade extends StoredResource {
  /** With the provider's release, where that is recorded or assumed. */
  readonly type: ResourceType;
  readonly origin: Origin;
  readonly target: Target;
  /** allowed-api-versions, unless the configuration disables it. */
  readonly policy?: EnabledRule;
  readonly now: Date;
}

/** What a resource is after the upgrade, if it keeps its state. */
export interface Destination {
  /** A default type, or one of a local package. */
  readonly type: ResourceType;
  readonly apiVersion?: ApiVersion;
}
