// A configuration file has one of two forms. The unnumbered one holds the policies alone. Version 2 has them under
// `policies`, beside Pulumi's own `exceptions`.
import * as z from "zod";
import { OptionError, parseOptions, some } from "../model/options";
import { ConfigError } from "./configure";

type Entries = Readonly<Record<string, unknown>>;

const exception = z.strictObject({
  reason: z.string().regex(/\S/, "must say why the violations are accepted"),
  match: some(
    z.strictObject({
      policies: some(z.string()).describe("The exact names of policies."),
      targets: some(z.string().regex(/^urn:pulumi:.*::.*::.*::/s, "must be a whole URN")).describe("Exact URNs."),
    }),
  ),
});

export const versionTwo = z.strictObject({
  version: z.literal(2),
  policies: z.record(z.string(), z.unknown()).optional(),
  exceptions: z
    .record(z.string().regex(/^[\w.-]+$/, "must be an id of letters, digits, `-`, `.` and `_`"), exception)
    .optional()
    .describe("Pulumi's policy exceptions, by their ids."),
  environments: z.array(z.string()).optional().describe("ESC environments. Only newer CLIs take this key."),
});

export type Exceptions = NonNullable<z.output<typeof versionTwo>["exceptions"]>;

export interface ConfigParts {
  /** `all` and an entry for each policy. */
  readonly policies: Entries;
  readonly exceptions: Exceptions;
}

export const isNumbered = (content: Entries): boolean => Object.hasOwn(content, "version");

export function partsOfConfig(content: Entries): ConfigParts {
  if (!isNumbered(content)) {
    // Pulumi would take either key for the name of a policy, and enforce the default levels in silence.
    const stray = ["policies", "exceptions"].find((key) => Object.hasOwn(content, key));
    if (stray === undefined) return { policies: content, exceptions: {} };
    throw new ConfigError(
      `Bad configuration: the key ${stray} needs "version": 2 beside it, with the policies' settings under "policies".`,
    );
  }
  if (content.version !== 2) throw new ConfigError("Bad configuration: version must be the number 2, or be left out.");
  const stray = Object.keys(content).find((key) => !Object.hasOwn(versionTwo.shape, key));
  if (stray !== undefined) {
    throw new ConfigError(
      `Bad configuration: version 2 has no key ${stray}. It takes exceptions, environments and policies, which holds the settings of each policy.`,
    );
  }
  try {
    const { policies = {}, exceptions = {} } = parseOptions(versionTwo, content);
    return { policies, exceptions };
  } catch (error) {
    throw error instanceof OptionError ? new ConfigError(`Bad configuration: ${error.message}`) : error;
  }
}

/** The file's content with other policies, in the form that it has. */
export const withPolicies = (content: Entries, policies: Entries): Entries =>
  isNumbered(content) ? { ...content, policies } : policies;
