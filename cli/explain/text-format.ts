import { positionText } from "../input/resource-state";
import { printable } from "../output/printable";
import type { TextLayout } from "../output/text";
import {
  followersHeading,
  groupsOf,
  notesOf,
  placeOf,
  reasonsOf,
  sectionsOf,
  type Story,
  summaryOf,
  TITLES,
} from "./outline";
import type { ExplainedChange, ExplainedResource, ExplainReport } from "./report";
import { SaidOnce } from "./said-once";
import { valueText } from "./values";

export function* explainText(report: ExplainReport, layout: TextLayout): Generator<string> {
  const said = new SaidOnce();
  for (const { title, stories, pointers } of sectionsOf(report)) {
    yield* [layout.styled("bold", title), ""];
    for (const [at, story] of stories.entries()) {
      const lines = [...storyLines(story, layout, said)];
      yield* lines;
      if (lines.length > 1 || at === stories.length - 1) yield "";
    }
    for (const pointer of pointers) yield* [...layout.paragraph(2, pointer), ""];
  }
  for (const sentence of summaryOf(report)) yield layout.styled("bold", sentence);
}

function* storyLines(story: Story, layout: TextLayout, said: SaidOnce): Generator<string> {
  yield* resourceLines(story.root, 2, layout, said, new Set());
  if (story.followers.length === 0) return;
  yield* ["", ...layout.paragraph(4, followersHeading(story))];
  // Followers mostly share their diagnosis, which a story gives once.
  const shared = new Set<string>();
  for (const follower of story.followers) yield* resourceLines(follower, 6, layout, said, shared);
}

function* resourceLines(
  resource: ExplainedResource,
  indent: number,
  layout: TextLayout,
  said: SaidOnce,
  shared: Set<string>,
): Generator<string> {
  const { operation, origin, rootChange } = resource;
  const name = layout.styled(operation === "delete" || operation === "replace" ? "red" : "cyan", resource.resource);
  const label = rootChange === undefined ? `origin: ${origin}` : TITLES[operation].toLowerCase();
  const details = `${resource.type}  (${label})  ${positionText(resource.source)}`.trimEnd();
  yield `${" ".repeat(indent)}${name}  ${layout.styled("dim", details)}`;
  for (const note of notesOf(resource, said)) yield* layout.paragraph(indent + 2, note);
  for (const changes of groupsOf(resource)) {
    for (const change of changes) yield* changeLines(change, " ".repeat(indent + 2), layout);
    const [first] = changes;
    const place = placeOf(first, resource);
    const isDue = (text: string): boolean =>
      first.origin !== "another-resource" || (!shared.has(text) && !!shared.add(text));
    if (isDue(reasonsOf(first)))
      yield* layout.paragraph(
        indent + 4,
        reasonsOf(first, (note) => said.note(note, place)),
      );
    if (isDue(first.cure)) yield* layout.paragraph(indent + 4, said.cure(changes, place));
  }
}

function* changeLines(change: ExplainedChange, margin: string, layout: TextLayout): Generator<string> {
  const { path, cause, phantom, origin, values } = change;
  const label = layout.styled(phantom || origin === "azure" ? "yellow" : "green", cause);
  yield `${margin}${layout.styled("bold", path)}: ${label} (origin: ${origin})`;
  if (!values) return;
  // A value is not wrapped, so that it can be copied.
  for (const side of ["old", "new"] as const) yield `${margin}  ${side}: ${printable(valueText(values[side]))}`;
}
