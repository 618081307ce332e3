import type { Rule } from "./rule";
import { allowedApiVersions } from "./allowed-api-versions";
import { canonicalValues } from "./canonical-values";
import { consistentApiVersions } from "./consistent-api-versions";
import { createOnlyFields } from "./create-only-fields";
import { effectiveIgnoreChanges } from "./effective-ignore-changes";
import { explicitWeights } from "./explicit-weights";
import { externallyManagedFields } from "./externally-managed-fields";
import { noDeprecated } from "./no-deprecated";
import { providerDefaults } from "./provider-defaults";
import { recordsOverRecord } from "./records-over-record";
import { singleOwner } from "./single-owner";
import { sortedSetFields } from "./sorted-set-fields";
import { stableValues } from "./stable-values";
import { upgradeReady } from "./upgrade-ready";
import { weightedRouting } from "./weighted-routing";

/** The command asks this policy what it would say of a version. */
export { allowedApiVersions };

export const rules: readonly Rule[] = [
  // Remediations run in this order: marks are noted, a list is converted, its members are rewritten, it is sorted.
  providerDefaults,
  recordsOverRecord,
  canonicalValues,
  sortedSetFields,

  explicitWeights,
  weightedRouting,
  allowedApiVersions,
  singleOwner,
  createOnlyFields,
  noDeprecated,
  upgradeReady,
  consistentApiVersions,
  effectiveIgnoreChanges,
  externallyManagedFields,
  stableValues,
];
