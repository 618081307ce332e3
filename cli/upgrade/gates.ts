import { type Change, type Outcome, rankOf } from "../../policies/lifecycle/change";

const atLeast =
  (least: Outcome) =>
  ({ outcome }: Change): boolean =>
    rankOf(outcome) <= rankOf(least);

/** What `--fail-on` can name, and the changes that fail it. A gate on an outcome also fails on every worse one. */
export const GATES = {
  replace: atLeast("may-replace"),
  edit: atLeast("edit"),
  unknown: atLeast("unknown"),
  update: atLeast("update"),
  preview: ({ preview }) => preview === true,
  blocked: ({ kind, outcome }) => kind === "refused-version" && outcome === "edit",
} satisfies Record<string, (change: Change) => boolean>;

export type Gate = keyof typeof GATES;
