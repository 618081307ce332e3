import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { PACK_NAME, PACK_VERSION } from "../policies/about";
import { AUDIT_FORMATS, type AuditOptions, runAudit } from "./audit/run";
import { EXIT, type ExitCode } from "./exit-code";
import { type Gate, GATES } from "./explain/gates";
import { EXPLAIN_FORMATS, type ExplainOptions, runExplain } from "./explain/run";
import { FACTS_FORMATS, type FactsOptions, runFacts } from "./facts/run";
import { causeOf } from "./input/file-error";
import { MAX_MEGABYTES } from "./input/read-text";
import { tell } from "./output/streams";
import { runVersions, VERSIONS_FORMATS, type VersionsOptions } from "./versions/run";

const EXPORTS = "files from `pulumi stack export`, folders of them, or - for standard input";

const AUDIT_HELP = `
Examples:
  pulumi stack export | azure-steady audit -
  azure-steady audit exports/ --config policy.json
  azure-steady audit exports/ --format sarif > audit.sarif
  azure-steady audit exports/ --config policy.json --write-baseline baseline.json
  azure-steady audit exports/ --config baseline.json --prune

Exit codes:
  0  no mandatory findings, or the baseline was written
  1  mandatory findings
  2  bad usage, or a file that is unreadable or over ${MAX_MEGABYTES} MB`;

const EXPLAIN_HELP = `
Examples:
  pulumi preview --json | azure-steady explain -
  pulumi preview --refresh --json > plan.json
  azure-steady explain plan.json --format markdown
  azure-steady explain plan.json --fail-on replace,phantom

Gates:
  replace  a resource is replaced, or one Azure object is deleted and created
  delete   a resource is deleted
  phantom  a property changes for a cause other than real or unknown-until-deploy

Exit codes:
  0  explained, and no gate failed
  1  a gate failed
  2  bad usage, or a file that is unreadable or over ${MAX_MEGABYTES} MB`;

const VERSIONS_HELP = `
Examples:
  pulumi stack export | azure-steady versions -
  azure-steady versions exports/ --format csv > versions.csv
  azure-steady versions exports/ --config policy.json --write-config policy.json

Exit codes:
  0  every file was read
  2  bad usage, or a file that is unreadable or over ${MAX_MEGABYTES} MB`;

const FACTS_HELP = `
Examples:
  azure-steady facts azure-native:keyvault:Vault
  azure-steady facts keyvault.KeyVault --format json
  azure-steady facts web:WebApp --config policy.json

Exit codes:
  0  the type is known
  2  bad usage, an unknown or ambiguous type, or an unreadable configuration`;

const isGate = (name: string): name is Gate => Object.hasOwn(GATES, name);

function parseGates(list: string, earlier: readonly Gate[] = []): Gate[] {
  const names = list.split(",").map((name) => name.trim());
  if (!names.every(isGate)) throw new InvalidArgumentError(`Allowed choices are ${Object.keys(GATES).join(", ")}.`);
  return [...new Set([...earlier, ...names])];
}

const formatOption = (formats: object): Option =>
  new Option("--format <format>", "the form of the report").choices(Object.keys(formats)).default("text");

/** Runs the command line and gives its exit code. It never throws. */
export async function run(args: readonly string[], now: Date): Promise<ExitCode> {
  let exitCode: ExitCode = EXIT.clean;
  const program = new Command(PACK_NAME)
    .description("Finds what keeps Azure stacks from staying still. It runs offline and needs no credentials.")
    .version(PACK_VERSION)
    .showHelpAfterError("Add --help for usage and examples.")
    .exitOverride();

  program
    .command("audit")
    .description("Report what the policy pack would say about deployed stacks.")
    .argument("<file-or-folder...>", EXPORTS)
    .option("--config <file>", "the same file as for --policy-pack-config")
    .addOption(formatOption(AUDIT_FORMATS))
    .option("--write-baseline <file>", "write the configuration with a waiver for each of today's findings")
    .option("--prune", "remove the stale waivers of the audited stacks from the --config file, or from the baseline")
    .addHelpText("after", AUDIT_HELP)
    .action(async (paths: string[], options: AuditOptions) => {
      exitCode = await runAudit(paths, options, now);
    });

  program
    .command("versions")
    .description("List the Azure API versions that deployed stacks use.")
    .argument("<file-or-folder...>", EXPORTS)
    .option("--config <file>", "the same file as for --policy-pack-config")
    .addOption(formatOption(VERSIONS_FORMATS))
    .option("--write-config <file>", "write the configuration with an `allow` list of today's versions")
    .addHelpText("after", VERSIONS_HELP)
    .action(async (paths: string[], options: VersionsOptions) => {
      exitCode = await runVersions(paths, options, now);
    });

  program
    .command("explain")
    .description("Give the cause and the cure of each change in a preview.")
    .argument("<plan>", "a file from `pulumi preview --json`, or - for standard input")
    .option("--config <file>", "the same file as for --policy-pack-config, for your own facts")
    .addOption(formatOption(EXPLAIN_FORMATS))
    .option("--fail-on <gates>", "exit with 1 on any of these gates, separated by commas", parseGates)
    .addHelpText("after", EXPLAIN_HELP)
    .action(async (file: string, options: ExplainOptions) => {
      exitCode = await runExplain(file, options, now);
    });

  program
    .command("facts")
    .description("List what is known about a resource type, with each source.")
    .argument("<type>", "a type token, or a short form such as storage:StorageAccount")
    .option("--config <file>", "the same file as for --policy-pack-config, for your own facts")
    .addOption(formatOption(FACTS_FORMATS))
    .addHelpText("after", FACTS_HELP)
    .action(async (type: string, options: FactsOptions) => {
      exitCode = await runFacts(type, options);
    });

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.clean : EXIT.unusable;
    tell(causeOf(error));
    return EXIT.unusable;
  }
}
