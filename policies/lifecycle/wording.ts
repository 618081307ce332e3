// Words that the policies and the command share, so that all give the same step for the same change.
import { GENERIC_RESOURCE } from "../azure/api-versions/uses";
import type { Successor } from "../catalog/format";
import { isAliasedBy } from "../catalog/history";
import type { InputChange } from "../catalog/tables";
import { factsOf, resolveType } from "../facts/store";
import { oneOf, quoted } from "../model/lists";
import { formatPath, listedPaths, type Path, toPath } from "../model/property-path";
import { parseTypeToken, type ResourceType } from "../model/type-token";
import type { Target } from "./targets";

const MOST_NAMED = 3;

/** Deleting the declaration would delete the Azure resource. */
const LET_GO = "set `retainOnDelete`, deploy, and take it out of the program";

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

export function withoutSuccessor({ provider }: ResourceType): string {
  const goOn = provider === "azure-native" ? `import it as \`${GENERIC_RESOURCE}\`` : "manage it with azure-native";
  return `It has no successor. Before you upgrade, ${LET_GO}; if Azure still offers the resource, ${goOn}.`;
}

/** `azure-native 3.28` or `azure 7` */
export const shortNameOf = ({ provider, release, isForecast }: Target): string =>
  `${provider} ${release.slice(0, isForecast ? 1 : 2).join(".")}`;

/** An alias makes a move sound like a rename, but a classic one can lead to quite another resource. */
export const otherInputsOf = (type: ResourceType, successors: readonly string[]): string =>
  type.provider === "azure" && successors.some((token) => token !== type.id && isAliasedBy(type, token))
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
export const inputNames = (paths: readonly Path[]): string => listedPaths(paths, MOST_NAMED);

export const alsoAt = (paths: readonly Path[]): string =>
  paths.length > 0 ? ` The same holds for ${inputNames(paths)}.` : "";

/** What a row of the planned major's table does, to follow "is expected to". */
export function plannedInWords(change: InputChange, input: string): string {
  switch (change.change) {
    case "removed":
      return change.use?.includes(change.path) ? `give ${input} another shape` : `drop ${input}`;
    case "required":
      return `require ${input}${change.with ? ` where ${quoted(change.with)} is set` : ""}`;
    case "values-removed":
      return `refuse ${oneOf(change.values.map(quoted))} for ${input}`;
    case "default":
      return change.to === undefined
        ? `drop the default of ${input}`
        : `give ${input} the default ${quoted(change.to)}`;
    case "no-longer-computed":
      return `stop keeping Azure's value of ${input} where a program leaves it out`;
    case "now-replaces":
      return `replace the resource for a change to ${input}`;
  }
}
