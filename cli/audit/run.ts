import { EXIT, type ExitCode } from "../exit-code";
import { readFleet } from "../fleet/read-fleet";
import { type Config, readConfig } from "../input/config";
import { FileError, withFileName } from "../input/file-error";
import { nameOfFile, STANDARD_INPUT } from "../input/read-text";
import { checkFileFlags, writeConfig } from "../output/config-file";
import { JSON_HEADER, jsonLines } from "../output/json";
import { counted } from "../output/printable";
import { print, tell } from "../output/streams";
import { TextLayout } from "../output/text";
import { countDropped, earlierBaselineIn, withoutWaivers, withWaivers } from "./baseline";
import { buildReport } from "./build-report";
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
  const earlier = baseline ? await withFileName(baseline, earlierBaselineIn(baseline, options.config, config)) : {};

  const { stacks, errors } = await readFleet("audit", { paths, ownFiles: [options.config, baseline] }, config, now);
  const stale = staleWaiversIn(config.rules, stacks, now);
  const report = buildReport(stacks, errors, config.rules, stale);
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
    const dropped = countDropped(earlier, written);
    if (dropped > 0) {
      tell(
        `${target} no longer has ${counted(dropped, "waiver")} of the baseline that it replaced. ` +
          "To keep those of other stacks and of hidden secrets, pass a baseline as --config when you write it again.",
      );
    }
    if (prune) tell(`removed ${counted(pruned.length, "stale waiver")} from ${target}.`);
  }
  return baseline === undefined && report.summary.mandatory > 0 ? EXIT.failed : EXIT.clean;
}

function checkUsage(paths: readonly string[], { config, writeBaseline: baseline, prune }: AuditOptions): void {
  checkFileFlags(paths, config, "--write-baseline", baseline);
  if (prune && (config === undefined || (config === STANDARD_INPUT && baseline === undefined))) {
    throw new FileError("--prune needs --config with the file whose stale waivers it is to remove.");
  }
}
