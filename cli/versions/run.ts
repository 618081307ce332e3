import { EXIT, type ExitCode } from "../exit-code";
import { readFleetConfig, tellUnread } from "../fleet/fleet-command";
import { readFleet } from "../fleet/read-fleet";
import { withFileName } from "../input/file-error";
import { JSON_HEADER, jsonLines } from "../output/json";
import { counted } from "../output/printable";
import { print, tell } from "../output/streams";
import { TextLayout } from "../output/text";
import { withAllowList } from "./allow-list";
import { versionsReport } from "./build-report";
import { versionsCsv, versionsMarkdown, versionsText } from "./formats";
import type { VersionsReport } from "./report";
import { writeAllowList } from "./write-config";

export const VERSIONS_FORMATS = {
  text: (report) => versionsText(report, new TextLayout(process.stdout)),
  json: (report) => jsonLines({ ...JSON_HEADER, ...report }),
  markdown: versionsMarkdown,
  csv: versionsCsv,
} satisfies Record<string, (report: VersionsReport) => Iterable<string>>;

export interface VersionsOptions {
  readonly config?: string;
  readonly format: keyof typeof VERSIONS_FORMATS;
  readonly writeConfig?: string;
}

export async function runVersions(paths: readonly string[], options: VersionsOptions, now: Date): Promise<ExitCode> {
  const { format, config: configFile, writeConfig: target } = options;
  const config = await readFleetConfig(paths, configFile, { flag: "--write-config", file: target });
  const { stacks, errors } = await readFleet("versions", { paths, ownFiles: [configFile, target] }, config, now);
  const report = versionsReport(stacks, errors, now);
  await print(VERSIONS_FORMATS[format](report));
  // CSV has no place for them.
  if (format === "csv") for (const note of report.notes) tell(`note: ${note}`);
  tellUnread(errors, target);
  if (errors.length > 0) return EXIT.unusable;

  if (target !== undefined) {
    const list = withAllowList(config, stacks);
    await withFileName(target, writeAllowList(target, configFile, config, list.config));
    tell(`wrote ${target} with ${counted(list.added, "new version")} in \`allow\`.`);
    for (const warning of list.warnings) tell(`warning: ${warning}`);
  }
  return EXIT.clean;
}
