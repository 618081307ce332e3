// The parts of cures that several causes share.
import { factsOf } from "../../../policies/facts/store";
import { covers, formatPath, isSamePlace, type Path, toPath } from "../../../policies/model/property-path";
import type { ResourceType } from "../../../policies/model/type-token";
import type { Change } from "../changes";
import type { Comparison } from "../comparison";
import { marked } from "../marks";
import type { Diagnosis } from "./cause";

export type Advice = Pick<Diagnosis, "cure" | "ignoreChanges">;

/** The option as TypeScript writes it. */
export const ignoreOption = (paths: readonly string[]): string =>
  `\`ignoreChanges: [${paths.map((path) => JSON.stringify(path)).join(", ")}]\``;

/** A cure that offers these paths for `ignoreChanges` in place of its own. */
export const withIgnored = ({ cure, ignoreChanges = "" }: Advice, paths: readonly string[]): string =>
  cure.replace(ignoreOption([ignoreChanges]), () => ignoreOption(paths));

const NATIVE_CAVEAT =
  "azure-native sends the whole resource in every update, so it still sends the old value from state unless you deploy with `--refresh`.";
const CLASSIC_CAVEAT = "Pulumi takes an ignored value from state, so refresh before an update.";
export const IGNORE_CAVEATS = [NATIVE_CAVEAT, CLASSIC_CAVEAT];

/** The inputs that standalone resources can set too, and whose update undoes their work. */
export const sharedInputsOf = (type: ResourceType): string[] =>
  factsOf("inline-and-standalone", type).flatMap(({ path, keepsUnlisted }) => (keepsUnlisted ? [] : path));

export const isShared = (type: ResourceType, path: Path): boolean =>
  sharedInputsOf(type).some((input) => isSamePlace(input, path));

/**
 * Ends a cure with the exact `ignoreChanges` path and what ignoring it costs. `lead` is the start of that sentence.
 * A native list of children is never offered: the list from state would delete the children that were added since.
 */
export function orIgnore(first: string, lead: string, { path }: Change, { type, next }: Comparison): Advice {
  const isNative = type.provider === "azure-native";
  if (isNative && sharedInputsOf(type).some((input) => covers(path, toPath(input)) || isSamePlace(input, path))) {
    const warning = `Do not add \`${formatPath(path)}\` to \`ignoreChanges\`: an update would still send the old value, and undo what standalone resources have set.`;
    return { cure: `${first} ${warning}`.trim() };
  }
  const ignoreChanges = formatPath(path);
  const sentences = [
    first,
    `${lead} add ${ignoreOption([ignoreChanges])}.`,
    isNative ? NATIVE_CAVEAT : CLASSIC_CAVEAT,
    marked(next.secrets).overlaps(path) ? "Ignoring a secret also stops its rotation." : "",
  ];
  return { cure: sentences.filter(Boolean).join(" "), ignoreChanges };
}

/** A cure that asks for a deployment, unless that deployment would replace the resource. */
export const byDeploying = (cure: string, change: Change, comparison: Comparison): Advice =>
  change.forcesReplacement
    ? orIgnore(
        "A deployment would replace the resource. To keep it, make the program agree with state.",
        "If you cannot,",
        change,
        comparison,
      )
    : { cure };

/** The cure of what looks like an edit. */
export const undo = (step: string, { unchanged }: Comparison): string =>
  unchanged
    ? "Make the program give the same value on every run. If a refresh put the other value into state, write that value in the program, or deploy to overwrite it."
    : `If you did not mean it, ${step}.`;
