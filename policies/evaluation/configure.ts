import * as z from "zod";
import { whyNoEffect } from "../facts/no-effect";
import type { Fact, FactKind } from "../facts/schema";
import { factsOf, resolveType, withTeamFacts } from "../facts/store";
import { type FactSetting, readTeamFacts, type TeamFacts, typeUnder } from "../facts/team-facts";
import { memoise } from "../model/memoise";
import { OptionError, parseOptions } from "../model/options";
import type { ResourceType } from "../model/type-token";
import type { Rule } from "../rules/rule";
import { WaiverIndex } from "./waiver-index";
import { type Waiver, waiversOption } from "./waivers";

/** The kind of the finding that stands in for the verdict of a rule that threw. */
export const RULE_FAILED = "rule-failed";

/** A mistake in the configuration. Its message is the whole story, so it carries no stack trace. */
export class ConfigError extends Error {
  constructor(message: string) {
    super(message);
    this.name = "ConfigError";
    this.stack = message;
  }
}

/** A rule with the options, facts and waivers that a team gave it. */
export interface ConfiguredRule {
  readonly rule: Rule;
  readonly options: Record<string, unknown>;
  readonly waivers: WaiverIndex;
  readonly teamFacts: readonly Fact[];
  readonly factSetting: FactSetting;
  /** What is probably a mistake in the options, yet was accepted by an earlier release. */
  readonly warnings: readonly string[];
  /** Whether one of those warnings is about a fact that does not work. */
  readonly hasIdleFact: boolean;
  /** The type as this rule sees it, with the team's facts. */
  readonly typeOf: (type: ResourceType) => ResourceType;
  /** Whether the rule's `check` is for this type. It never throws. */
  readonly concerns: (type: ResourceType) => boolean;
}

/** The kinds that a team can give a rule: those that it runs on, and those that its joins and fixes depend on. */
export const teamKindsOf = ({ facts = [], stack, remediates }: Rule): FactKind[] => [
  ...new Set([
    ...facts,
    ...(stack ? ["address" as const] : []),
    ...(remediates ? ["forces-replacement" as const] : []),
  ]),
];

/** The rule's own options, `facts` if it runs on any, and `waivers` if it reports anything. */
export const optionsSchemaOf = memoise((rule: Rule): z.ZodObject => {
  const description = `Your own facts, of these kinds: ${teamKindsOf(rule).join(", ")}.`;
  const facts = rule.facts ? { facts: z.array(z.looseObject({})).default([]).describe(description) } : {};
  const waivers = rule.kinds.length > 0 ? { waivers: waiversOption([...rule.kinds, RULE_FAILED]) } : {};
  return z.strictObject({ ...rule.options, ...facts, ...waivers });
});

/** Checks a policy's options. The engine lets a misspelt one pass. */
export function configure(rule: Rule, given: unknown): ConfiguredRule {
  try {
    const { waivers = [], facts = [], ...options } = parseOptions(optionsSchemaOf(rule), given);
    const read = readTeamFacts(facts as unknown[], teamKindsOf(rule));
    const teamFacts = read.byEntry.flat();
    const typeOf = memoise((known: ResourceType) => {
      const type = withTeamFacts(known, read.all);
      return rule.withOptionFacts?.(type, options) ?? type;
    });
    const factSetting = { facts: read.all, typeOf: (token: string) => typeOf(resolveType(token)) };
    const concerns = memoise((type: ResourceType) => isConcerned(rule, typeOf(type), options));
    const onFacts = new Set(warningsOnFacts(rule, read));
    const warnings = [...(rule.warnings?.(options) ?? []), ...onFacts].map(
      (text) => `In the configuration of ${rule.name}, ${text}`,
    );
    return {
      rule,
      options,
      waivers: new WaiverIndex(waivers as Waiver[]),
      teamFacts,
      factSetting,
      warnings,
      hasIdleFact: onFacts.size > 0,
      typeOf,
      concerns,
    };
  } catch (error) {
    throw error instanceof OptionError ? new ConfigError(`Bad configuration of ${rule.name}: ${error.message}`) : error;
  }
}

/** A stored configuration may hold such a fact, so it must not stop a deployment. Only `audit` fails over it. */
function* warningsOnFacts(rule: Rule, { byEntry, all }: TeamFacts): Iterable<string> {
  for (const [at, facts] of byEntry.entries()) {
    for (const fact of facts) {
      const typeOf = (token: string): ResourceType => typeUnder(fact, token, all);
      const ofRule = fact.types.flatMap((token) => [
        ...(rule.whyUnused?.(fact, typeOf(token), { facts: all, typeOf }) ?? []),
      ]);
      for (const reason of [...whyNoEffect(fact, typeOf), ...ofRule])
        yield `facts[${at}] does not work as written. ${reason.trim()}`;
    }
  }
}

function isConcerned(rule: Rule, type: ResourceType, options: ConfiguredRule["options"]): boolean {
  if (!rule.check) return false;
  try {
    return (
      rule.facts?.some((kind) => factsOf(kind, type).length > 0) === true ||
      (rule.concerns?.(type, options) ?? !rule.facts)
    );
  } catch {
    // The rule runs, and either gives its verdict or fails again and is reported.
    return true;
  }
}
