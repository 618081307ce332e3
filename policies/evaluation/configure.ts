import * as z from "zod";
import { memoise } from "../model/memoise";
import { nearest } from "../model/nearest";
import { formatPath, type Segment } from "../model/property-path";
import type { Rule } from "../model/rule";
import type { ResourceType } from "../model/type-token";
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

/** A rule with the options and waivers that a team gave it. */
export interface ConfiguredRule {
  readonly rule: Rule;
  readonly options: Record<string, unknown>;
  readonly waivers: WaiverIndex;
  /** Whether the rule's `check` is for this type. It never throws. */
  readonly concerns: (type: ResourceType) => boolean;
}

/** The rule's own options, and `waivers` if it reports anything. */
export const optionsSchemaOf = memoise((rule: Rule): z.ZodObject => {
  const waivers = rule.kinds.length > 0 ? { waivers: waiversOption([...rule.kinds, RULE_FAILED]) } : {};
  return z.strictObject({ ...rule.options, ...waivers });
});

/** Checks a policy's options. The engine lets a misspelt one pass. */
export function configure(rule: Rule, given: unknown): ConfiguredRule {
  const schema = optionsSchemaOf(rule);
  // Compiling a parser costs more than the one use of it saves.
  const parsed = schema.safeParse(given, { reportInput: true, jitless: true });
  if (!parsed.success) {
    // A misspelt key also shows as a missing one, and the spelling is the better lead.
    const { issues } = parsed.error;
    const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
    throw new ConfigError(`Bad configuration of ${rule.name}: ${issue ? explain(issue, schema) : "it is not valid."}`);
  }
  const { waivers = [], ...options } = parsed.data;
  const concerns = memoise(
    (type: ResourceType) => rule.check !== undefined && trueOnError(() => rule.concerns?.(type, options) ?? true),
  );
  return { rule, options, waivers: new WaiverIndex(waivers as Waiver[]), concerns };
}

/** For asking whether a rule is to run. One that throws here does run: it gives its verdict, or fails and is reported. */
function trueOnError(test: () => boolean): boolean {
  try {
    return test();
  } catch {
    return true;
  }
}

export function didYouMean(typed: string, valid: readonly string[]): string {
  return `Did you mean "${nearest(typed, valid) ?? ""}"?`;
}

function explain(issue: z.core.$ZodIssue, schema: z.ZodObject): string {
  const path = issue.path.map((step): Segment => (typeof step === "number" ? step : String(step)));
  const option = formatPath(path);
  switch (issue.code) {
    case "unrecognized_keys": {
      const [key = ""] = issue.keys;
      const valid = path.length === 0 ? [...Object.keys(schema.shape), "enforcementLevel"] : keysAt(schema, path);
      return `${formatPath([...path, key])} is not an option. ${didYouMean(key, valid)}`;
    }
    case "invalid_value": {
      const valid = issue.values.map(String);
      return `${option} must be one of ${valid.join(", ")}. ${didYouMean(String(issue.input), valid)}`;
    }
    case "invalid_type":
      return issue.input === undefined ? `${option} is required.` : `${option} must be of type ${issue.expected}.`;
    default: {
      const { message } = issue.code === "invalid_key" ? (issue.issues[0] ?? issue) : issue;
      return `${option} ${message}${/[.?]$/.test(message) ? "" : "."}`;
    }
  }
}

/** The keys that the object at a path of the options may have. */
function keysAt(schema: z.ZodObject, path: readonly Segment[]): string[] {
  type Node = z.core.JSONSchema._JSONSchema | z.core.JSONSchema._JSONSchema[] | undefined;
  const below = (node: Node, step: Segment): Node => {
    if (typeof node !== "object" || Array.isArray(node)) return undefined;
    return typeof step === "number" ? node.items : (node.properties?.[step] ?? node.additionalProperties);
  };
  const node = path.reduce<Node>(below, z.toJSONSchema(schema, { io: "input" }));
  return typeof node === "object" && !Array.isArray(node) ? Object.keys(node.properties ?? {}) : [];
}
