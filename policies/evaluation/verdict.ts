import type { Finding } from "../model/finding";
import { formatPath, type Path } from "../model/property-path";
import type { Resource } from "../model/resource";
import type { Waiver } from "./waivers";

/** A finding after waivers. */
export interface Verdict {
  readonly urn: string;
  readonly finding: Finding;
  /** The finding's path, cut short where it could show a key of a secret. Print this one. */
  readonly shownPath: Path;
  /** Every waiver that covers the finding, expired or not. */
  readonly waivers: readonly Waiver[];
  readonly waived: boolean;
}

export function shownPathOf(resource: Resource, { path, keysFrom }: Finding): Path {
  if (keysFrom === undefined) return path;
  // Without marks, any map may be a secret.
  if (!resource.marks) return path.slice(0, keysFrom);
  const depth = resource.secretDepth(path);
  return depth === undefined ? path : path.slice(0, Math.max(depth, keysFrom));
}

/** The message for a finding that is not waived. */
export function messageOf({ finding, shownPath, waivers }: Verdict): string {
  const place = shownPath.length > 0 ? `${formatPath(shownPath)}: ` : "";
  const lines = [`[${finding.kind}] ${place}${finding.problem}`, finding.advice];
  const lastDay = waivers
    .flatMap(({ expires }) => expires ?? [])
    .sort()
    .at(-1);
  if (lastDay) lines.push(`Its waiver expired on ${lastDay}.`);
  // Keys and names come from the program, and must not steer the terminal or the CLI's colours.
  return lines.map((line) => line.replace(/\p{Cc}/gu, " ").replaceAll("<{%", "<{ %")).join("\n");
}
