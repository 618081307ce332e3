import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { z } from "zod";
import { versionTwo } from "../policies/evaluation/config-forms";
import { optionsSchemaOf, teamKindsOf } from "../policies/evaluation/configure";
import { FACT_KINDS, type FactKind, factSchemaOf } from "../policies/facts/schema";
import { LEVELS, type Rule } from "../policies/rules/rule";
import { rules } from "../policies/rules";

export const SCHEMA_FILE = resolve(__dirname, "../config.schema.json");

export const FACTS_SCHEMA_FILE = resolve(__dirname, "../policies/facts/facts.schema.json");

/** A schema with an id is written once, however many policies take its kind. */
const byKind = new Map(FACT_KINDS.map((kind) => [kind, factSchemaOf(kind).meta({ id: kind })]));

const factsOfKinds = (kinds: readonly FactKind[]): z.ZodType =>
  z.array(z.union(kinds.flatMap((kind) => byKind.get(kind) ?? [])));

/** The JSON Schema of a curated file. */
export const factsFileSchema = (): object =>
  z.toJSONSchema(factsOfKinds(FACT_KINDS).meta({ title: "azure-steady facts" }), { io: "input", target: "draft-7" });

/** The engine is told only that `facts` is a list of objects, so that the pack's own message names a mistake. */
const fullOptionsOf = (rule: Rule): z.ZodObject =>
  optionsSchemaOf(rule).extend(
    rule.facts ? { facts: factsOfKinds(teamKindsOf(rule)).optional().describe("Your own facts.") } : {},
  );

/** The JSON Schema of a `--policy-pack-config` file, from the rules' own options. */
export function configFileSchema(): object {
  const level = z.enum(LEVELS);
  const entry = (options: z.ZodObject, description: string): z.ZodType =>
    z
      .union([level, options.extend({ enforcementLevel: level.optional() })])
      .optional()
      .describe(description);
  const policies = z.strictObject({
    all: entry(z.strictObject({}), "The level of every policy that has none of its own in this file."),
    environments: versionTwo.shape.environments,
    ...Object.fromEntries(rules.map((rule) => [rule.name, entry(fullOptionsOf(rule), rule.description)])),
  });
  const named = policies.meta({ id: "policies" });
  const file = z.union([named, versionTwo.extend({ policies: named.optional() })]);
  return z.toJSONSchema(file.meta({ title: "azure-steady configuration" }), { io: "input", target: "draft-7" });
}

if (require.main === module) {
  writeFileSync(SCHEMA_FILE, `${JSON.stringify(configFileSchema(), null, 2)}\n`);
  writeFileSync(FACTS_SCHEMA_FILE, `${JSON.stringify(factsFileSchema(), null, 2)}\n`);
}
