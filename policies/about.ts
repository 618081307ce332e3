import { readFileSync } from "node:fs";
import type { Rule } from "./rules/rule";

// By the package's own name, which finds the same file from the source and from dist.
const manifest = JSON.parse(readFileSync(require.resolve("pulumi-policy-azure-steady/package.json"), "utf8")) as {
  readonly name: string;
  readonly version: string;
  /** Only in a pack that was published with `--docs-url`. */
  readonly homepage?: string;
};

export const PACK_NAME = "azure-steady";
export const PACK_VERSION = manifest.version;

/** The sentence that names a policy's page. The docs ship in the package, and have no address of their own. */
export const pageNoteOf = (policyName: string): string =>
  `See docs/policies/${policyName}.md in the package ${manifest.name}.`;

/** How a policy points to its page: with a link if the publisher serves the docs, and otherwise in its steps. */
export function pageFieldsOf({
  name,
  remediationSteps,
}: Pick<Rule, "name" | "remediationSteps">): { url: string } | { remediationSteps: string } {
  return manifest.homepage === undefined
    ? { remediationSteps: `${remediationSteps} ${pageNoteOf(name)}` }
    : { url: `${manifest.homepage}/policies/${name}.md` };
}
