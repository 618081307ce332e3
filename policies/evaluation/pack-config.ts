import { isSlipFor } from "../model/nearest";
import { didYouMean } from "../model/options";
import { isRecord } from "../model/raw-values";
import { type Level, LEVELS, type Rule } from "../rules/rule";
import { type Exceptions, partsOfConfig } from "./config-forms";
import { ConfigError, configure, type ConfiguredRule } from "./configure";

export interface EnabledRule extends ConfiguredRule {
  readonly level: Exclude<Level, "disabled">;
  /** Pulumi's own exceptions to this policy, by the URN that each is for. */
  readonly exceptions: ReadonlyMap<string, Exception>;
}

export interface Exception {
  readonly id: string;
  readonly reason: string;
}

/** Newer CLIs take ESC environments from the same file. */
const keysFor = (rules: readonly Rule[]): string[] => [...rules.map(({ name }) => name), "all", "environments"];

/** The keys of a configuration that name none of these rules. */
export const foreignKeysIn = (rules: readonly Rule[], config: object): string[] =>
  Object.keys(config).filter((key) => !keysFor(rules).includes(key));

/** Reads the content of a `--policy-pack-config` file as the engine does, and also refuses a misspelt policy name. */
export function readPackConfig(rules: readonly Rule[], content: unknown): EnabledRule[] {
  if (!isRecord(content)) throw new ConfigError("Bad configuration: it must be an object whose keys are policy names.");
  const { policies: config, exceptions } = partsOfConfig(content);
  // A name that resembles none of ours belongs to a policy of the team's own pack, but the engine refuses `$schema`.
  const names = keysFor(rules);
  const stray = foreignKeysIn(rules, config).find(
    (key) => key.startsWith("$") || names.some((name) => isSlipFor(key, name, 2)),
  );
  if (stray) throw new ConfigError(`Bad configuration: ${stray} is not a policy. ${didYouMean(stray, names)}`);

  const all = readEntry("all", config.all);
  if (Object.keys(all.options).length > 0)
    throw new ConfigError(
      "Bad configuration of all: it takes only an enforcement level. Put each option under the policy that it belongs to.",
    );
  return rules.flatMap((rule) => {
    const { level = all.level ?? rule.level, options } = readEntry(rule.name, config[rule.name]);
    const configured = configure(rule, options);
    return level === "disabled" ? [] : [{ ...configured, level, exceptions: exceptionsTo(rule, exceptions) }];
  });
}

function exceptionsTo({ name }: Rule, exceptions: Exceptions): Map<string, Exception> {
  const entries = Object.entries(exceptions).flatMap(([id, { reason, match }]) =>
    match
      .filter(({ policies }) => policies.includes(name))
      .flatMap(({ targets }) => targets.map((urn): [string, Exception] => [urn, { id, reason }])),
  );
  // Of several exceptions for one URN, the first is shown.
  return new Map(entries.toReversed());
}

/** What a configuration that was accepted holds and azure-steady does not apply, and what looks wrong in it. */
export function warningsOnConfig(
  rules: readonly Rule[],
  content: Readonly<Record<string, unknown>>,
  enabled: readonly EnabledRule[],
): string[] {
  const { policies, exceptions } = partsOfConfig(content);
  const excepted = Object.values(exceptions).flatMap(({ match }) => match.flatMap((entry) => entry.policies));
  const strays = excepted.filter((name) => !rules.some((rule) => rule.name === name));
  const foreign = [...new Set([...foreignKeysIn(rules, policies), ...strays])];
  return [
    foreign.length > 0 &&
      `These are not policies of azure-steady, so their settings were not checked: ${foreign.join(", ")}.`,
    content.environments !== undefined &&
      "The key `environments` is not read, so a level or an option that comes from an ESC environment does not apply here.",
    ...enabled.flatMap(({ warnings }) => warnings),
  ].filter((warning) => warning !== false);
}

function readEntry(name: string, entry: unknown): { level?: Level; options: Record<string, unknown> } {
  const { enforcementLevel, ...options } = isRecord(entry) ? entry : { enforcementLevel: entry };
  const level = LEVELS.find((valid) => valid === enforcementLevel);
  if (enforcementLevel !== undefined && !level) {
    const hint = didYouMean(JSON.stringify(enforcementLevel), LEVELS);
    throw new ConfigError(
      `Bad configuration of ${name}: the enforcement level must be one of ${LEVELS.join(", ")}. ${hint}`,
    );
  }
  return { level, options };
}
