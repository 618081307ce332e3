import type { Command } from "commander";
import { formatOption, type Invocation } from "../command-options";
import { EXIT, type ExitCode } from "../exit-code";
import { readConfig } from "../input/config";
import { withFileName } from "../input/file-error";
import { nameOfFile } from "../input/read-text";
import { JSON_HEADER, jsonLines } from "../output/json";
import { print } from "../output/streams";
import { TextLayout } from "../output/text";
import { factsReport } from "./build-report";
import { findType } from "./find-type";
import type { FactsReport } from "./report";
import { factsText } from "./text-format";

const FACTS_FORMATS = {
  text: (report) => factsText(report, new TextLayout(process.stdout)),
  json: (report) => jsonLines({ ...JSON_HEADER, ...report }),
} satisfies Record<string, (report: FactsReport) => Iterable<string>>;

interface FactsOptions {
  readonly config?: string;
  readonly format: keyof typeof FACTS_FORMATS;
}

async function runFacts(type: string, { config, format }: FactsOptions): Promise<ExitCode> {
  const token = findType(type);
  const { rules } = await withFileName(nameOfFile(config ?? ""), readConfig(config));
  await print(
    FACTS_FORMATS[format](
      factsReport(
        token,
        rules.flatMap(({ teamFacts }) => teamFacts),
      ),
    ),
  );
  return EXIT.clean;
}

const HELP = `
Examples:
  azure-steady facts azure-native:keyvault:Vault
  azure-steady facts keyvault.KeyVault --format json
  azure-steady facts web:WebApp --config policy.json

Exit codes:
  0  the type is known
  2  the command line is wrong, the type is unknown or ambiguous,
     or the configuration is unreadable`;

export function addFacts(program: Command, { finish }: Invocation): void {
  program
    .command("facts")
    .description("List what azure-steady knows about a resource type, with the source of each fact.")
    .argument("<type>", "a type token, or a short form such as storage:StorageAccount")
    .option("--config <file>", "also list your own facts from this --policy-pack-config file")
    .addOption(formatOption(FACTS_FORMATS))
    .addHelpText("after", HELP)
    .action(async (type: string, options: FactsOptions) => {
      finish(await runFacts(type, options));
    });
}
