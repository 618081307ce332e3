import { configure, type ConfiguredRule } from "../../policies/evaluation/configure";
import { allowedApiVersions } from "../../policies/rules";
import type { Config } from "../input/config";
import { longFormOf } from "../output/config-file";

export const POLICY = allowedApiVersions.name;

/** The options and facts of allowed-api-versions, even where the configuration disables it. */
export function versionPolicyIn(given: Config["given"]): ConfiguredRule {
  const options = Object.entries(longFormOf(given[POLICY])).filter(([key]) => key !== "enforcementLevel");
  return configure(allowedApiVersions, Object.fromEntries(options));
}
