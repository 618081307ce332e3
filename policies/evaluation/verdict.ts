import type { Finding } from "../model/finding";
import { formatPath, type Path } from "../model/property-path";
import { nameInUrn, type Resource, stackUrnOf } from "../model/resource";
import { compareOrdinal } from "../model/value";
import { type FaultIdentity, identitiesOf } from "./fault-identity";
import { withoutPipelineCommands } from "./pipeline-commands";
import type { WaiverIndex } from "./waiver-index";
import { hasExpired, type Waiver } from "./waivers";

const MOST_NAMED = 5;

/** A finding after waivers. */
export interface Verdict {
  readonly urn: string;
  readonly providerUrn: string;
  readonly finding: Finding;
  /** The finding's path, cut short where it could show a key of a secret. Print this one. */
  readonly shownPath: Path;
  /** Worked out on first use. */
  readonly identity: () => FaultIdentity;
  /** Every waiver that covers the finding or a part of it, expired or not. */
  readonly waivers: readonly Waiver[];
  readonly waived: boolean;
  /** The waiver to show: the longest-lasting one of a waived finding, or else the last one to have expired. */
  readonly waiver?: Waiver;
  /** The entries of the finding's `about` that no waiver in force covers. */
  readonly unwaived: readonly string[];
  /** Where it stands for several findings that one edit cures: those, each of which has its own waivers. */
  readonly parts?: readonly Verdict[];
}

/** Applies the waivers to all that one rule found on one resource. */
export function verdictsOn(resource: Resource, findings: readonly Finding[], index: WaiverIndex, now: Date): Verdict[] {
  if (findings.length === 0) return [];
  const { urn, provider } = resource;
  const ownLookUp = index.lookUpFor(urn);
  const recorded = (): Set<unknown> => new Set(index.naming(urn).map(({ fault }) => fault));
  let identities: FaultIdentity[] | undefined;

  return findings.map((finding, at) => {
    const identity = (): FaultIdentity =>
      (identities ??= identitiesOf(resource, findings, recorded()))[at] as FaultIdentity;
    const lookUp = finding.sharedCause ? index.lookUpFor(urn, [provider.urn, stackUrnOf(urn)]) : ownLookUp;
    const topics = (finding.about ?? [undefined]).map((about) => ({
      about,
      waivers: lookUp(finding, about, identity),
    }));
    const open = topics.filter(({ waivers }) => waivers.every((waiver) => hasExpired(waiver, now)));
    const waived = open.length === 0;
    return {
      urn,
      providerUrn: provider.urn,
      finding,
      shownPath: shownPathOf(resource, finding),
      identity,
      waivers: [...new Set(topics.flatMap(({ waivers }) => waivers))],
      waived,
      waiver: longestLasting((waived ? topics : open).flatMap(({ waivers }) => waivers)),
      unwaived: open.flatMap(({ about }) => about ?? []),
    };
  });
}

export const partsOf = (verdict: Verdict): readonly Verdict[] => verdict.parts ?? [verdict];

/** A waiver without a date outlasts all others. */
const longestLasting = (waivers: readonly Waiver[]): Waiver | undefined =>
  waivers.toSorted((left, right) => compareOrdinal(left.expires ?? "never", right.expires ?? "never")).at(-1);

function shownPathOf(resource: Resource, { path, keysFrom }: Finding): Path {
  if (keysFrom === undefined) return path;
  // Without marks, any map may be a secret.
  if (!resource.marks) return path.slice(0, keysFrom);
  const depth = resource.secretDepth(path);
  return depth === undefined ? path : path.slice(0, Math.max(depth, keysFrom));
}

/** `"a", "b" and 7 more` */
export function namesOf(urns: readonly string[]): string {
  const names = urns.slice(0, MOST_NAMED).map((urn) => `"${nameInUrn(urn)}"`);
  return names.join(", ") + (urns.length > MOST_NAMED ? ` and ${urns.length - MOST_NAMED} more` : "");
}

/** What will happen, and which resources are new to a finding that is waived for others. */
export function problemOf({ finding, waived, unwaived }: Verdict): string {
  if (waived || unwaived.length === (finding.about?.length ?? 0)) return finding.problem;
  return `${finding.problem} The waivers for this finding do not cover ${namesOf(unwaived)}.`;
}

function headlineOf(verdict: Verdict): string {
  const place = verdict.shownPath.length > 0 ? `${formatPath(verdict.shownPath)}: ` : "";
  return `[${verdict.finding.kind}] ${place}${problemOf(verdict)}`;
}

/** The sentence about a waiver that no longer holds, if there is one. */
export const lapseOf = ({ waiver }: Verdict): string[] =>
  waiver?.expires ? [`Its waiver expired on ${waiver.expires}.`] : [];

/** Keys and names come from the program, and must not steer the terminal, the CLI's colours or a CI agent. */
export const printableLines = (lines: readonly string[]): string =>
  withoutPipelineCommands(lines.map((line) => line.replace(/\p{Cc}/gu, " ").replaceAll("<{%", "<{ %")).join("\n"));

/** The message for a finding that is not waived. */
export const messageOf = (verdict: Verdict): string =>
  printableLines([headlineOf(verdict), verdict.finding.advice, ...lapseOf(verdict)]);
