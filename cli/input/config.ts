import { partsOfConfig } from "../../policies/evaluation/config-forms";
import { ConfigError } from "../../policies/evaluation/configure";
import { type EnabledRule, readPackConfig, warningsOnConfig } from "../../policies/evaluation/pack-config";
import { rules } from "../../policies/rules";
import { tell } from "../output/streams";
import { FileError } from "./file-error";
import { parseJson, repeatedKeyIn } from "./json-syntax";
import { bytesOf, nameOfFile, textOf } from "./read-text";

export interface Config {
  /** The file's content as it was written, in either form. */
  readonly content: Readonly<Record<string, unknown>>;
  /** The part of it that has `all` and an entry for each policy. */
  readonly given: Readonly<Record<string, unknown>>;
  readonly rules: readonly EnabledRule[];
}

export function configFrom(written: unknown): Config {
  const [enabled, content] = [readPackConfig(rules, written), written as Config["content"]];
  return { content, given: partsOfConfig(content).policies, rules: enabled };
}

/** Reads a `--policy-pack-config` file. As for the engine, an empty file is no configuration. */
export async function readConfig(file: string | undefined, willBeRewritten = false): Promise<Config> {
  const warn = (warning: string): void => tell(`${nameOfFile(file ?? "")}: warning: ${warning}`);
  const bytes = file === undefined ? Buffer.alloc(0) : await bytesOf(file);
  const text = textOf(bytes);
  if (text !== bytes.toString()) {
    warn(
      "it has a byte-order mark, so Pulumi will refuse it as --policy-pack-config. Save it as plain UTF-8 without one.",
    );
  }
  const content = text.trim() === "" ? {} : parseJson(text);
  const repeated = repeatedKeyIn(text);
  if (repeated && willBeRewritten) {
    throw new FileError(`${repeated}, so writing the configuration would lose the first value. Merge the two.`);
  }
  if (repeated) warn(`${repeated}. Pulumi and azure-steady ignore the first value, so merge the two.`);
  try {
    const config = configFrom(content);
    warningsOnConfig(rules, config.content, config.rules).forEach(warn);
    return config;
  } catch (error) {
    throw error instanceof ConfigError ? new FileError(error.message) : error;
  }
}
