// Sentences that no-deprecated and upgrade-ready share, so that both give the same step for the same fault.
import type { Successor } from "../catalog/format";
import { isAliasedBy } from "./moves";
import { forcesReplacement, type Replacement, replacementOf } from "../facts/replacement";
import { factsOf, resolveType } from "../facts/store";
import { formatPath, type Path, toPath } from "../model/property-path";
import { parseTypeToken, type ResourceType } from "../model/type-token";

const MOST_NAMED = 3;

/** Deleting the declaration would delete the Azure resource. */
export const LET_GO = "set `retainOnDelete` and take it out of the program";

/** The way to a successor that does not take over the state. */
export function withoutAlias(successors: readonly Successor[]): string {
  const step = `No alias carries the state over, so that replaces the resource, unless you first ${LET_GO}, then import it.`;
  const unread = successors
    .flatMap(({ token }) => factsOf("create-only", resolveType(token)))
    .filter(({ requirement, effect }) => requirement === "required" && effect === "replaces");
  if (unread.length === 0) return step;
  const inputs = inputNames(unread.map(({ path }) => toPath(path)));
  return `${step} An import cannot read ${inputs}, so write it into state as the page of create-only-fields describes, or the resource is still replaced.`;
}

/** An alias makes a move sound like a rename, but a classic one can lead to quite another resource. */
export const otherInputsOf = (type: ResourceType, successors: readonly Successor[]): string =>
  type.provider === "azure" && successors.some(({ token }) => token !== type.id && isAliasedBy(type, token))
    ? " The new type can take other inputs, and `azure-steady upgrade` lists the edits."
    : "";

/** The class, as a program names it: `network.Zone`, in backticks. */
export function className(token: string): string {
  const { module, name } = parseTypeToken(token);
  return `\`${module}.${name}\``;
}

export const classNames = (tokens: readonly string[]): string => tokens.map(className).join(" or ");

export const inputName = (path: Path): string => `\`${formatPath(path)}\``;

/** It names the first few, and counts the rest. */
export function inputNames(paths: readonly Path[]): string {
  const names = [...new Set(paths.map(inputName))];
  const more = names.splice(MOST_NAMED).length;
  const last = more > 0 ? `${more} more` : names.pop();
  return [names.join(", "), last].filter(Boolean).join(" and ");
}

export const alsoAt = (paths: readonly Path[]): string =>
  paths.length > 0 ? ` The same holds for ${inputNames(paths)}.` : "";

const OF_NEW_VALUE: Record<Replacement, (input: string) => string> = {
  replaces: (input) => `A change to ${input} replaces the resource.`,
  "may-replace": (input) => `A change to ${input} can replace the resource, so check the preview first.`,
  updates: (input) => `The provider plans a change to ${input} as an update in place, which Azure can still refuse.`,
  unknown: () => "Check the preview for a replacement.",
};

/** What another value at the path does to a deployed resource. */
export const riskOfNewValue = (type: ResourceType, path: Path): string =>
  OF_NEW_VALUE[replacementOf(type, path)](inputName(path));

/** What adding or removing these inputs does. That can leave the stored value as it is, so it is never certain. */
export function riskOfEdit(type: ResourceType, paths: readonly Path[]): string {
  if (paths.some((path) => forcesReplacement(type, path))) {
    return " This change can replace the resource, so check the preview first.";
  }
  return paths.some((path) => replacementOf(type, path) === "unknown") ? " Check the preview for a replacement." : "";
}
