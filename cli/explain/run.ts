import { EXIT, type ExitCode } from "../exit-code";
import { readConfig } from "../input/config";
import { FileError, withFileName } from "../input/file-error";
import { nameOfFile, STANDARD_INPUT } from "../input/read-text";
import { JSON_HEADER, jsonLines } from "../output/json";
import { print } from "../output/streams";
import { TextLayout } from "../output/text";
import { settingOf, type UserSettings } from "./comparison";
import { explain } from "./explain";
import { explainMarkdown } from "./markdown-format";
import { readPlan } from "./read-plan";
import type { ExplainReport, Gate } from "./report";
import { explainText } from "./text-format";

export const EXPLAIN_FORMATS = {
  text: (report) => explainText(report, new TextLayout(process.stdout)),
  json: (report) => jsonLines({ ...JSON_HEADER, ...report }),
  markdown: explainMarkdown,
} satisfies Record<string, (report: ExplainReport) => Iterable<string>>;

export interface ExplainOptions extends UserSettings {
  readonly config?: string;
  readonly format: keyof typeof EXPLAIN_FORMATS;
  readonly failOn?: readonly Gate[];
}

export async function runExplain(file: string, options: ExplainOptions, now: Date): Promise<ExitCode> {
  const { config, format, failOn = [] } = options;
  if (config === STANDARD_INPUT && file === STANDARD_INPUT) {
    throw new FileError("standard input can hold the plan or the configuration, not both.");
  }
  const { rules } = await withFileName(nameOfFile(config ?? ""), readConfig(config));
  const plan = await withFileName(nameOfFile(file), readPlan(file));
  const report = explain(plan, failOn, settingOf(plan, rules, now, options));
  await print(EXPLAIN_FORMATS[format](report));
  return report.failedGates.length > 0 ? EXIT.failed : EXIT.clean;
}
