// What the text and Markdown reports share: their sections and wording.
import { groupBy } from "../../policies/model/group-by";
import { allOf, counted } from "../../policies/model/lists";
import { withIgnored } from "./causes/advice";
import { changeName } from "./origins/following";
import { canBeFollowed } from "./origins/sources";
import { type Operation, OPERATIONS } from "./read-plan";
import type { ExplainedChange, ExplainedResource, ExplainReport } from "./report";
import type { SaidOnce } from "./said-once";

export const TITLES: Record<Operation, string> = {
  delete: "Deleted",
  replace: "Replaced",
  update: "Updated",
  import: "Imported",
  create: "Created",
};

/** A change, and all those that follow from it. */
export interface Story {
  readonly root: ExplainedResource;
  readonly followers: readonly ExplainedResource[];
}

export interface Section {
  readonly title: string;
  readonly stories: readonly Story[];
  /** Sentences that point to the replacements which are listed in a later section, so that none is overlooked. */
  readonly pointers: readonly string[];
}

export function sectionsOf({ resources }: ExplainReport): Section[] {
  const followers = groupBy(resources, ({ rootChange }) => rootChange);
  const stories = resources
    .filter(({ rootChange }) => rootChange === undefined)
    .map((root) => ({ root, followers: canBeFollowed(root) ? (followers.get(root.urn) ?? []) : [] }));
  return OPERATIONS.map((operation) => ({
    title: TITLES[operation],
    stories: stories.filter(({ root }) => root.operation === operation),
    pointers: operation === "replace" ? stories.flatMap(pointerTo) : [],
  })).filter((section) => section.stories.length + section.pointers.length > 0);
}

function pointerTo({ root, followers }: Story): string[] {
  const names = followers.filter(({ operation }) => operation === "replace").map(({ resource }) => `\`${resource}\``);
  if (root.operation === "replace" || names.length === 0) return [];
  return [`See ${changeName(root.operation, root.urn)} below, which replaces ${allOf(names, 3)}.`];
}

export const followersHeading = ({ root, followers }: Story): string =>
  `${counted(followers.length, "more resource")} ${followers.length === 1 ? "changes" : "change"} because of ${changeName(root.operation, root.urn)}:`;

/** A note's first sentence says what happens to this resource, and any others are advice. */
export const notesOf = ({ notes, originNote, resource }: ExplainedResource, said: SaidOnce): string[] =>
  [originNote ?? [], notes]
    .flat()
    .map((note) => note.replace(/(?<=\. ).+/, (advice) => said.note(advice, `\`${resource}\``)));

export const placeOf = ({ path }: ExplainedChange, { resource }: ExplainedResource): string =>
  `\`${path}\` of \`${resource}\``;

const OVERWRITES_DRIFT = "The refresh also found another value in Azure, which the deployment overwrites.";

/** Why it changes, and who moved. The note on an unknown origin is advice, which `shorten` can abridge. */
export function reasonsOf(change: ExplainedChange, shorten = (advice: string): string => advice): string {
  const { explanation, origin, originNote, overwritesDrift } = change;
  const note = origin === "unknown" && originNote !== undefined ? shorten(originNote) : originNote;
  return [explanation, note, overwritesDrift && OVERWRITES_DRIFT].filter(Boolean).join(" ");
}

/** The changes of a resource that have one diagnosis. */
export function groupsOf({ changes }: ExplainedResource): [ExplainedChange, ...ExplainedChange[]][] {
  const groups = groupBy(changes, (each) =>
    [each.cause, each.origin, reasonsOf(each), withIgnored(each, [])].join("\n"),
  );
  return [...groups.values()].flatMap(([first, ...others]) => (first ? [[first, ...others]] : []));
}

const listed = (counts: Readonly<Record<string, number>>, joint: string): string =>
  Object.entries(counts)
    .flatMap(([name, count]) => (count > 0 ? `${count}${joint}${name}` : []))
    .join(", ");

/** The closing sentences. */
export function* summaryOf(report: ExplainReport): Generator<string> {
  const { summary, previewFailed, unchanged, failedGates, unansweredGates } = report;
  const [operations, causes] = [listed(summary.operations, " to "), listed(summary.causes, " ")];
  if (previewFailed) {
    yield "The preview ended in an error, so the plan may be incomplete.";
    yield "Run `pulumi preview` without `--json` to see why: the JSON leaves out policy violations.";
  }
  if (operations) yield* [`Resources: ${operations}.`, `Their origins: ${listed(summary.origins, " ")}.`];
  else if (!previewFailed) yield "The plan has no changes.";
  if (causes) yield `Changed properties: ${causes}.`;
  if (operations && unchanged) yield "The program is unchanged, so every change is a phantom.";
  for (const [reason, alike] of groupBy(unansweredGates, (each) => each.reason)) {
    yield `The plan cannot answer \`--fail-on ${alike.map(({ gate }) => gate).join()}\`. ${reason}`;
  }
  if (failedGates.length > 0) yield `The plan fails \`--fail-on ${failedGates.join()}\`.`;
}
