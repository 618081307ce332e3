import * as z from "zod";
import { type ApiVersion, parseApiVersion, parseTypedApiVersion } from "../../model/api-version";
import { nearest } from "../../model/nearest";
import { AllowList, faultOfKey } from "./allow-list";

const version = z.string().transform((text, context): ApiVersion => {
  const parsed = parseTypedApiVersion(text);
  if (parsed) return parsed;
  const meant = nearestApiVersion(text);
  const hint = meant ? ` Did you mean "${meant.text}"?` : "";
  context.addIssue(`must be an API version, such as 2024-01-01 or v20250302preview.${hint}`);
  return z.NEVER;
});

const typePattern = z.string().superRefine((key, context) => {
  const fault = faultOfKey(key);
  if (fault) context.addIssue(fault);
});

export const options = {
  allow: z
    .record(typePattern, z.array(version).min(1, "must list at least one version"))
    .transform((versionsByKey) => new AllowList(versionsByKey))
    .optional()
    .describe("The only API versions allowed, by a glob over `module:Type` or an ARM type. It binds defaults too."),
  minimum: version.optional().describe("The oldest API version that a program may pin."),
  preview: z
    .enum(["when-newest", "never", "always"])
    .default("when-newest")
    .describe("When a pinned preview version passes: `when-newest` means while no stable version is as new."),
};

export type Options = z.output<z.ZodObject<typeof options>>;

const SUFFIXES = ["preview", "privatepreview", "beta", "alpha", "rc"];

/** Three numbers or fewer, with any separators, then a word. */
const LOOSE_SPELLING = /^v?(\d{4})(?:[-./_]?(\d\d?))?(?:[-./_]?(\d\d?))?[-._]?([a-z]*)$/i;

/** The version that a misspelt one most likely means. Only for the configuration: an input may be a secret. */
export function nearestApiVersion(text: string): ApiVersion | undefined {
  const [, year, month = "1", day = "1", word] = LOOSE_SPELLING.exec(text.replace(/\s/g, "")) ?? [];
  if (!year) return undefined;
  const suffix = word ? `-${nearest(word, SUFFIXES) ?? ""}` : "";
  const dated = (...parts: string[]): ApiVersion | undefined =>
    parseApiVersion(`${[year, ...parts.map((part) => part.padStart(2, "0"))].join("-")}${suffix}`);
  return dated(month, day) ?? dated(day, month) ?? dated(month, "1") ?? dated("12", "1");
}
