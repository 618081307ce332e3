// Writes a configuration, and guards the file that it would replace.
import { existsSync, realpathSync, statSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";
import { isRecord } from "../../policies/model/raw-values";
import type { Config } from "../input/config";
import { FileError } from "../input/file-error";
import { parseJson } from "../input/json-syntax";
import { readText, STANDARD_INPUT } from "../input/read-text";

type Given = Config["given"];

/** A policy's entry may be just its level. */
export const longFormOf = (entry: unknown): Record<string, unknown> =>
  isRecord(entry) ? entry : { enforcementLevel: entry };

export const writeConfig = (file: string, config: Given): Promise<void> =>
  writeFileAtomic(file, `${JSON.stringify(config, undefined, 2)}\n`);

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
  losesNothing: (existing: Given) => boolean,
): Promise<boolean> {
  if (!existsSync(file)) return true;
  if (configFile !== undefined && existsSync(configFile) && realpathSync(configFile) === realpathSync(file))
    return true;
  if (!statSync(file).isFile()) return false;
  const existing = await readText(file)
    .then((text) => parseJson(text.trim() || "{}"))
    .catch(() => undefined);
  return isRecord(existing) && losesNothing(existing);
}
