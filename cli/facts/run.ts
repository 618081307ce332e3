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

export const FACTS_FORMATS = {
  text: (report) => factsText(report, new TextLayout(process.stdout)),
  json: (report) => jsonLines({ ...JSON_HEADER, ...report }),
} satisfies Record<string, (report: FactsReport) => Iterable<string>>;

export interface FactsOptions {
  readonly config?: string;
  readonly format: keyof typeof FACTS_FORMATS;
}

export async function runFacts(type: string, { config, format }: FactsOptions): Promise<ExitCode> {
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
