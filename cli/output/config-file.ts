// Writes a configuration, and guards the file that it would replace.
import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import writeFileAtomic from "write-file-atomic";
import { isNumbered, withPolicies } from "../../policies/evaluation/config-forms";
import { isRecord } from "../../policies/model/raw-values";
import type { Config } from "../input/config";
import { FileError } from "../input/file-error";
import { parseJson, repeatedKeyIn } from "../input/json-syntax";
import { readText, STANDARD_INPUT } from "../input/read-text";

type Given = Config["given"];

/** A policy's entry may be just its level. */
export const longFormOf = (entry: unknown): Record<string, unknown> =>
  isRecord(entry) ? entry : { enforcementLevel: entry };

/** Writes the configuration with other policies, in the form in which it was read. */
export async function writeConfig(file: string, { content }: Config, policies: Given): Promise<void> {
  if (existsSync(file)) checkWritable(file);
  await writeFileAtomic(file, `${JSON.stringify(withPolicies(content, policies), undefined, 2)}\n`);
}

/** An atomic write needs only the folder's permission, so it would replace a file that its owner has protected. */
function checkWritable(file: string): void {
  if ((statSync(file).mode & 0o222) === 0) throw new FileError("it is read-only, so it was not replaced.");
  accessSync(file, constants.W_OK);
}

/** Checks the flags of a command that reads a fleet and a configuration, and writes one to `target`. */
export function checkFileFlags(
  paths: readonly string[],
  config: string | undefined,
  flag: string,
  target: string | undefined,
): void {
  if (config === STANDARD_INPUT && paths.includes(STANDARD_INPUT)) {
    throw new FileError("standard input can hold the state or the configuration, not both.");
  }
  if (target === STANDARD_INPUT || target === "") throw new FileError(`${flag} needs the name of a file.`);
}

/** A file may be replaced if it is the one of `--config`, or holds a configuration of which nothing would be lost. */
export async function isReplaceable(
  file: string,
  configFile: string | undefined,
  { content }: Config,
  losesNoPolicy: (existing: Given) => boolean,
): Promise<boolean> {
  if (!existsSync(file)) return true;
  if (configFile !== undefined && existsSync(configFile) && realpathSync(configFile) === realpathSync(file))
    return true;
  if (!statSync(file).isFile()) return false;
  const existing = await readText(file)
    .then((text) => (repeatedKeyIn(text) ? undefined : parseJson(text.trim() || "{}")))
    .catch(() => undefined);
  if (!isRecord(existing)) return false;
  if (!isNumbered(existing)) return losesNoPolicy(existing);
  const { policies = {}, ...others } = existing;
  const keepsOthers = Object.entries(others).every(([key, value]) => isDeepStrictEqual(value, content[key]));
  return keepsOthers && isRecord(policies) && losesNoPolicy(policies);
}
