import { defineRule } from "./rule";

/** It has no check. Only a policy at the level `remediate` is told which inputs are defaults or secrets. */
export const providerDefaults = defineRule({
  name: "provider-defaults",
  description:
    "Tells the other policies which inputs are provider defaults or secrets. It reports and changes nothing.",
  level: "remediate",
  severity: "low",
  tags: ["support"],
  remediationSteps:
    "Keep this policy at the level `remediate`. If your configuration uses `all`, set this policy's level explicitly.",
  kinds: [],
  options: {},
});
