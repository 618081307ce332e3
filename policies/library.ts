import type { Policies } from "@pulumi/policy";
import { toPolicies } from "./pulumi/policies";
import { rules } from "./rules";

/** The policies of azure-steady, for a pack of your own. Loading this module starts nothing. */
export function azureSteadyPolicies(): Policies {
  return toPolicies(rules);
}
