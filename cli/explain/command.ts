import type { Command } from "commander";
import { formatOption, gatesOption, type Invocation } from "../command-options";
import { MAX_MEGABYTES } from "../input/read-text";
import { GATES } from "./gates";
import { EXPLAIN_FORMATS, type ExplainOptions, runExplain } from "./run";

const HELP = `
Examples:
  pulumi preview --json | azure-steady explain -
  pulumi preview --refresh --json > plan.json
  azure-steady explain plan.json --format markdown
  azure-steady explain plan.json --fail-on replace,drift
  azure-steady explain plan.json --unchanged --fail-on phantom

Gates:
  replace  a resource is replaced, or one Azure object is deleted and created
  delete   a resource is deleted
  phantom  a property changes though its meaning does not; with --unchanged, anything changes
  drift    a value has changed in Azure, or an object has gone; needs a preview with --refresh
  A gate that the plan cannot answer fails too, and the report says why.

Exit codes:
  0  explained, and no gate failed
  1  a gate failed
  2  bad usage, or a file that is unreadable or over ${MAX_MEGABYTES} MB`;

export function addExplain(program: Command, { now, finish }: Invocation): void {
  program
    .command("explain")
    .description("Give the origin, the cause and the cure of each change in a preview.")
    .argument("<plan>", "a file from `pulumi preview --json`, or - for standard input")
    .option("--config <file>", "the same file as for --policy-pack-config, for your own facts")
    .addOption(formatOption(EXPLAIN_FORMATS))
    .addOption(gatesOption(GATES))
    .option("--unchanged", "state that the program has not changed since its last deployment")
    .option("--show-values", "print the old and the new value of each change, except secrets")
    .addHelpText("after", HELP)
    .action(async (file: string, options: ExplainOptions) => {
      finish(await runExplain(file, options, now));
    });
}
