import type { Fact } from "../../fact";
import { page } from "../sources";

/** An input of a parent that sets what a standalone resource can set too. */
export interface InlineInputFact extends Fact {
  readonly path: string;
  /** The ARM types of the standalone resources, below the parent's own, as the address rows spell them. */
  readonly standalone: readonly string[];
  /** Whether a standalone resource is one member of the input, or sets all of it. */
  readonly holds: "children" | "setting";
  /** What an update of the parent does to the standalone resource's work when the input is left out. */
  readonly leftOut: "keeps" | "clears" | "unproven";
  /** Classic only: `[]` removes every member. Elsewhere that provider takes an empty value for an absent one. */
  readonly emptyClears?: true;
  /** Where the parent's other inline inputs name members of this one. A create fails if such a member is standalone. */
  readonly referredToBy?: { readonly paths: readonly string[]; readonly source: string };
  /** The standalone form cannot take this input's place: always, or when one of `whenSet` is set and not false. */
  readonly neededInline?: { readonly whenSet?: readonly string[]; readonly because: string; readonly source: string };
  /** A sentence on what the inline form cannot do, for advice that asks for that form. */
  readonly inlineCaveat?: { readonly text: string; readonly source: string };
}

export type Details = Omit<InlineInputFact, "path" | "standalone" | "holds">;

const rowsOf =
  (holds: InlineInputFact["holds"]) =>
  (details: Details, standaloneByPath: Record<string, string | readonly string[]>): InlineInputFact[] =>
    Object.entries(standaloneByPath).map(([path, standalone]) => ({
      ...details,
      path,
      standalone: [standalone].flat(),
      holds,
    }));

export const childLists = rowsOf("children");
export const settings = rowsOf("setting");

/** A classic input that is Computed in the schema, so the provider leaves it alone when it is absent. */
export const computed = (types: string | string[], name: string): Details => ({
  types: [types].flat(),
  leftOut: "keeps",
  source: page(name),
});

/** A classic input that is not Computed, so the provider takes its absence for a wish to remove it. */
export const notComputed = (types: string | string[], name: string): Details => ({
  ...computed(types, name),
  leftOut: "clears",
});
