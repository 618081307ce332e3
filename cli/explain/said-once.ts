import { IGNORE_CAVEATS, ignoreOption, withIgnored } from "./causes/advice";
import type { ExplainedChange } from "./report";

/** A text up to this length is hardly longer than the pointer that would take its place. */
const SHORT = 70;

/** Gives each piece of a report's advice in full once, and points to it afterwards. Ask in the order of printing. */
export class SaidOnce {
  private readonly places = new Map<string, string>();

  /** `place` names the resource or the property that the note is about. */
  note(text: string, place: string): string {
    const earlier = this.earlierPlaceOf(text, place);
    return earlier === undefined ? text : `See the note on ${earlier} above.`;
  }

  /** The cure of changes that share it. It offers all their paths in one `ignoreChanges`. */
  cure(changes: readonly [ExplainedChange, ...ExplainedChange[]], place: string): string {
    const [first] = changes;
    const paths = changes.flatMap(({ ignoreChanges }) => ignoreChanges ?? []);
    const earlier = this.earlierPlaceOf(withIgnored(first, []), place);
    if (earlier !== undefined) {
      return `The cure is the same as for ${earlier} above${paths.length > 0 ? `, with ${ignoreOption(paths)}` : ""}.`;
    }
    // Cures that differ can still end in the same caveat.
    return IGNORE_CAVEATS.filter((caveat) => first.cure.includes(caveat)).reduce(
      (cure, caveat) => cure.replace(caveat, () => this.note(caveat, place)),
      withIgnored(first, paths),
    );
  }

  private earlierPlaceOf(text: string, place: string): string | undefined {
    const earlier = this.places.get(text);
    if (earlier === undefined && text.length > SHORT) this.places.set(text, place);
    return earlier;
  }
}
