import { code, prose, table, within } from "../output/markdown";
import { followersHeading, notesOf, placeOf, reasonsOf, sectionsOf, type Story, summaryOf, TITLES } from "./outline";
import type { ExplainedChange, ExplainedResource, ExplainReport } from "./report";
import { SaidOnce } from "./said-once";
import { valueText } from "./values";

const LONGEST_VALUE = 400;
const MOST_ROWS = 50;

export function* explainMarkdown(report: ExplainReport): Generator<string> {
  yield* ["## azure-steady explain", "", [...summaryOf(report)].map(prose).join(" "), ""];
  const said = new SaidOnce();
  const blocks = sectionsOf(report).flatMap(({ title, stories, pointers }) =>
    [...pointers.map((pointer) => [prose(pointer), ""]), ...stories.flatMap((story) => storyBlocks(story, said))].map(
      (block, at) => (at === 0 ? [`### ${title}`, "", ...block] : block),
    ),
  );
  yield* within(60_000, blocks);
}

/** The followers stand in a quotation under the change that they follow from. */
function storyBlocks(story: Story, said: SaidOnce): string[][] {
  const { root, followers } = story;
  const first = resourceLines(root, `origin: ${root.origin}`, said);
  const quoted = followers.map((follower, at) => {
    const heading = at === 0 ? [prose(followersHeading(story)), ""] : [];
    const lines = [...heading, ...resourceLines(follower, TITLES[follower.operation].toLowerCase(), said)];
    const block = lines.map((line) => `> ${line}`.trimEnd());
    return at === followers.length - 1 ? [...block.slice(0, -1), ""] : block;
  });
  return [first, ...quoted];
}

function valueCell(value: unknown): string {
  const text = valueText(value);
  if (value === undefined) return text;
  return text.length > LONGEST_VALUE ? `${code(text.slice(0, LONGEST_VALUE))} (cut short)` : code(text);
}

function rowOf(change: ExplainedChange, place: string, said: SaidOnce): string[] {
  const { path, cause, origin, values } = change;
  const shown = values ? [valueCell(values.old), valueCell(values.new)] : [];
  const reasons = reasonsOf(change, (note) => said.note(note, place));
  return [code(path), cause, prose(reasons), prose(said.cure([change], place)), origin, ...shown];
}

function resourceLines(resource: ExplainedResource, label: string, said: SaidOnce): string[] {
  const { changes } = resource;
  const title = `${code(resource.resource)} (${code(resource.type)}), ${label}.`;
  const notes = notesOf(resource, said).map(prose);
  const head = ["Property", "Cause", "Why", "Cure", "Origin", ...(changes[0]?.values ? ["Old", "New"] : [])];
  // A row that is only counted must not be the one that holds the advice.
  const rows = changes.map((change, at) => (at < MOST_ROWS ? rowOf(change, placeOf(change, resource), said) : []));
  return [[title, ...notes].join(" "), "", ...(changes.length > 0 ? table(head, rows, MOST_ROWS) : [])];
}
