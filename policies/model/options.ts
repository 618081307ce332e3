import * as z from "zod";
import { nearest } from "./nearest";
import { formatPath, type Path, type Segment } from "./property-path";

/** A mistake in something that a person wrote. Its message is a sentence that starts with the place. */
export class OptionError extends Error {}

/** Parses options, or throws for the first mistake and names the nearest valid spelling. */
export function parseOptions<Schema extends z.ZodObject>(
  schema: Schema,
  given: unknown,
  place: Path = [],
): z.output<Schema> {
  // Compiling a parser costs more than the one use of it saves.
  const parsed = schema.safeParse(given, { reportInput: true, jitless: true });
  if (parsed.success) return parsed.data;
  // A misspelt key also shows as a missing one, and the spelling is the better lead.
  const { issues } = parsed.error;
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  throw new OptionError(issue ? explain(issue, schema, place) : "it is not valid.");
}

export function didYouMean(typed: string, valid: readonly string[]): string {
  return `Did you mean "${nearest(typed, valid) ?? ""}"?`;
}

function explain(issue: z.core.$ZodIssue, schema: z.ZodObject, place: Path): string {
  const path = issue.path.map((step): Segment => (typeof step === "number" ? step : String(step)));
  const option = formatPath([...place, ...path]);
  switch (issue.code) {
    case "unrecognized_keys": {
      const [key = ""] = issue.keys;
      const valid = [...keysAt(schema, path), ...(option === "" ? ["enforcementLevel"] : [])];
      return `${formatPath([...place, ...path, key])} is not an option. ${didYouMean(key, valid)}`;
    }
    case "invalid_value": {
      const valid = issue.values.map(String);
      if (issue.input === undefined) return `${option} is required, and must be one of ${valid.join(", ")}.`;
      return `${option} must be one of ${valid.join(", ")}. ${didYouMean(typeof issue.input === "string" ? issue.input : "", valid)}`;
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

/** A list with at least one member. */
export const some = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).min(1, "must not be empty");
