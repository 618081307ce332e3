import * as z from "zod";
import { Glob } from "../../model/glob";
import { parsePath, pathOption, WILDCARD } from "../../model/property-path";
import type { ResourceType } from "../../model/type-token";

const teamField = z.strictObject({
  type: z.string().min(1, "must not be empty").describe("A glob over the type token, in any letter case."),
  path: pathOption
    .refine(
      (text) => parsePath(text)?.at(-1) !== WILDCARD || !text.endsWith("]"),
      "must name the list, without the last [*]",
    )
    .describe("The path of the list, such as rules[*].ports."),
  keys: z
    .array(pathOption.refine((text) => !parsePath(text)?.includes(WILDCARD), "must name one field, without a wildcard"))
    .min(1, "must name a field, or be left out")
    .optional()
    .describe("The fields that order a list of objects, the first one first. Without it, every field counts."),
});

export type TeamField = z.output<typeof teamField>;

export const options = {
  includeProviderSets: z
    .boolean()
    .default(false)
    .describe("Also check the lists whose order the classic provider ignores."),
  fields: z.array(teamField).default([]).describe("More lists that your team knows to be sets."),
};

const matches = new WeakMap<readonly TeamField[], Map<string, readonly TeamField[]>>();

/** The entries whose glob matches the token, or the default token that it stands for. */
export function teamFieldsOf(type: ResourceType, fields: readonly TeamField[]): readonly TeamField[] {
  if (fields.length === 0) return fields;
  const byToken = matches.get(fields) ?? new Map<string, readonly TeamField[]>();
  matches.set(fields, byToken);
  let matching = byToken.get(type.token);
  if (!matching) {
    const tokens = [type.token, type.unversioned, type.id].map((token) => token.toLowerCase());
    matching = fields.filter((field) => {
      const glob = new Glob(field.type.toLowerCase());
      return tokens.some((token) => glob.matches(token));
    });
    byToken.set(type.token, matching);
  }
  return matching;
}
