// What an edit of a deployed resource's inputs risks. Every advice to edit one ends in a sentence from here.
import { nextMajorChangesOf } from "../catalog/tables";
import { type Replacement, replacementOf } from "../facts/replacement";
import { factsOf } from "../facts/store";
import { covers, type Path, toPath } from "../model/property-path";
import type { ResourceType } from "../model/type-token";
import { isEmpty } from "../model/value";
import type { Change } from "./change";
import type { Upgrade } from "./upgrade";
import { inputName } from "./wording";

const OF_NEW_VALUE: Record<Replacement, (input: string) => string> = {
  replaces: (input) => `A change to ${input} replaces the resource.`,
  "may-replace": (input) => `A change to ${input} can replace the resource, so check the preview first.`,
  updates: (input) => `The provider plans a change to ${input} as an update in place, which Azure can still refuse.`,
  unknown: () => "Check the preview for a replacement.",
};

/** What another value at the path does. */
export const riskOfNewValue = (type: ResourceType, path: Path): string =>
  OF_NEW_VALUE[replacementOf(type, path)](inputName(path));

export interface Risk {
  readonly outcome: "edit" | "may-replace";
  /** Empty, or a sentence with a space before it. */
  readonly caution: string;
}

/**
 * What it does to set and remove these inputs. That can leave the stored value as it is, so no replacement is certain.
 * `isInState` says that state already holds the value of each input that the edit sets.
 */
export function riskOfEdit(type: ResourceType, paths: readonly Path[], isInState = false): Risk {
  const effects = paths.map((path) => effectOfEdit(type, path));
  if (effects.every((effect) => effect === "updates" || effect === "unknown")) {
    return { outcome: "edit", caution: effects.includes("unknown") ? " Check the preview for a replacement." : "" };
  }
  return isInState && !paths.some((path) => startsToReplace(type, path))
    ? { outcome: "edit", caution: " Any value but the one in state can replace the resource." }
    : { outcome: "may-replace", caution: " This change can replace the resource, so check the preview first." };
}

function effectOfEdit(type: ResourceType, path: Path): Replacement {
  const isInPlace = factsOf("deprecated-input", type).some(
    (fact) => fact.goesInPlace && covers(toPath(fact.path), path),
  );
  return isInPlace ? "updates" : startsToReplace(type, path) ? "replaces" : replacementOf(type, path);
}

/** Whether the planned major replaces the resource for a change of the input, where today's does not. */
const startsToReplace = (type: ResourceType, path: Path): boolean =>
  nextMajorChangesOf(type).some((each) => each.change === "now-replaces" && covers(toPath(each.path), path));

/** The inputs that an edit sets, and those that it removes. */
export interface InputEdit {
  readonly sets?: readonly Path[];
  readonly removes?: readonly Path[];
}

/** Completes a change whose advice is an edit. `type` is the resource's type in the target. */
export function withRisk(
  change: Omit<Change, "outcome">,
  { sets = [], removes = [] }: InputEdit,
  { resource, deployed }: Upgrade,
  type: ResourceType,
): Change {
  const isHeld = (path: Path): boolean =>
    resource.isDefaulted(path) || (path.length === 1 && !isEmpty(deployed.outputAt(path)));
  const { outcome, caution } = riskOfEdit(type, [...removes, ...sets], sets.length > 0 && sets.every(isHeld));
  return { ...change, outcome, advice: `${change.advice ?? ""}${caution}` };
}
