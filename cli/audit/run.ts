import { EXIT, type ExitCode } from "../exit-code";
import { type Config, readConfig } from "../input/config";
import { FileError, withFileName } from "../input/file-error";
import { nameOfFile, STANDARD_INPUT } from "../input/read-text";
import { JSON_HEADER, jsonLines } from "../output/json";
import { counted } from "../output/printable";
import { print, tell } from "../output/streams";
import { TextLayout } from "../output/text";
import { auditFleet } from "./audit-fleet";
import { checkReplaceable, withoutWaivers, withWaivers, writeConfig } from "./baseline";
import { buildReport } from "./build-report";
import { findFiles } from "./find-files";
import { auditMarkdown } from "./markdown-format";
import type { AuditReport } from "./report";
import { auditSarif } from "./sarif-format";
import { staleWaiversIn } from "./stale-waivers";
import { auditText } from "./text-format";

export const AUDIT_FORMATS = {
  text: (report) => auditText(report, new TextLayout(process.stdout)),
  json: (report) => jsonLines({ ...JSON_HEADER, ...report }),
  sarif: (report, { rules }) => jsonLines(auditSarif(report, rules)),
  markdown: auditMarkdown,
} satisfies Record<string, (report: AuditReport, config: Config) => Iterable<string>>;

export interface AuditOptions {
  readonly config?: string;
  readonly format: keyof typeof AUDIT_FORMATS;
  readonly writeBaseline?: string;
  readonly prune?: boolean;
}

export async function runAudit(paths: readonly string[], options: AuditOptions, now: Date): Promise<ExitCode> {
  checkUsage(paths, options);
  const { writeBaseline: baseline, prune } = options;
  const config = await withFileName(nameOfFile(options.config ?? ""), readConfig(options.config));
  if (baseline !== undefined) await withFileName(baseline, checkReplaceable(baseline, options.config, config));

  const ownFiles = [options.config, baseline].filter((file) => file !== undefined);
  const { files, faults } = findFiles(paths, ownFiles);
  const results = await auditFleet(files, config, now);
  const stacks = results.flatMap((result) => result.stacks);
  const stale = staleWaiversIn(config.rules, stacks, now);
  const report = buildReport(results, faults, config.rules, stale);
  await print(AUDIT_FORMATS[options.format](report, config));
  for (const { file, message } of report.errors) tell(`${file}: ${message}`);

  const target = baseline ?? (prune ? options.config : undefined);
  if (report.errors.length > 0) {
    if (target !== undefined) tell(`${target} was not written, since it would lack what could not be read.`);
    return EXIT.unusable;
  }
  if (target !== undefined) {
    const pruned = prune ? stale.filter(({ prunable }) => prunable) : [];
    const newWaivers = baseline === undefined ? [] : stacks.flatMap((stack) => stack.newWaivers);
    const { config: written, count } = withWaivers(withoutWaivers(config, pruned), newWaivers);
    if (baseline !== undefined || pruned.length > 0) await withFileName(target, writeConfig(target, written));
    if (baseline !== undefined) tell(`wrote ${target} with ${counted(count, "new waiver")}.`);
    if (prune) tell(`removed ${counted(pruned.length, "stale waiver")} from ${target}.`);
  }
  return baseline === undefined && report.summary.mandatory > 0 ? EXIT.failed : EXIT.clean;
}

function checkUsage(paths: readonly string[], { config, writeBaseline: baseline, prune }: AuditOptions): void {
  if (config === STANDARD_INPUT && paths.includes(STANDARD_INPUT)) {
    throw new FileError("standard input can hold the state or the configuration, not both.");
  }
  if (baseline === STANDARD_INPUT || baseline === "") throw new FileError("--write-baseline needs the name of a file.");
  if (prune && (config === undefined || (config === STANDARD_INPUT && baseline === undefined))) {
    throw new FileError("--prune needs --config with the file whose stale waivers it is to remove.");
  }
}
