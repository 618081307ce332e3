import { isDeepStrictEqual } from "node:util";
import { isRecord } from "../../policies/model/raw-values";
import type { Config } from "../input/config";
import { FileError } from "../input/file-error";
import { isReplaceable, longFormOf, writeConfig } from "../output/config-file";

/** Whether the new value has every key and every member of the old one. */
function isKeptIn(old: unknown, next: unknown): boolean {
  if (Array.isArray(old) && Array.isArray(next))
    return old.every((member) => next.some((each) => isDeepStrictEqual(member, each)));
  if (isRecord(old) && isRecord(next)) return Object.entries(old).every(([key, value]) => isKeptIn(value, next[key]));
  return old === next;
}

/** Nothing tells an earlier run's `allow` list from one that a team has edited, so no entry of it may be lost. */
export async function writeAllowList(
  file: string,
  configFile: string | undefined,
  config: Config,
  policies: Config["given"],
): Promise<void> {
  const losesNothing = (existing: Config["given"]): boolean =>
    Object.entries(existing).every(([name, entry]) => isKeptIn(longFormOf(entry), longFormOf(policies[name])));
  if (!(await isReplaceable(file, configFile, config, losesNothing))) {
    throw new FileError(
      "it has content that the new configuration would lose, so it was not replaced. " +
        "Name a new file, or pass this one as --config to add the versions to it.",
    );
  }
  await writeConfig(file, config, policies);
}
