import { GENERIC_RESOURCE } from "../../azure/api-versions/uses";
import { aliasNeeded, newestRelease } from "../../azure/api-versions/wording";
import type { Successor } from "../../catalog/format";
import { identify, typeEntryOf } from "../../catalog/generated-data";
import { isNewerThanCatalog, releaseFor, releasesOf, typingsOf } from "../../catalog/releases";
import { factsOf } from "../../facts/store";
import { moveOf } from "../../lifecycle/moves";
import { className, classNames, LET_GO, otherInputsOf, withoutAlias } from "../../lifecycle/wording";
import type { Finding } from "../../model/finding";
import type { ResourceType } from "../../model/type-token";

export type Advice<Kind extends string> = Omit<Finding<Kind>, "consequence" | "path">;

/** A later release that lacks a default token. */
export interface Removal {
  /** Such as `azure-native 3.28` or `azure 7`. */
  readonly release: string;
  /** The release is not out yet. */
  readonly isPlanned: boolean;
  readonly successors: readonly Successor[];
  readonly source: string;
}

export function removalOf(type: ResourceType): Removal | undefined {
  const version = type.providerVersion;

  // A release that runs a type which the newest catalogued one lacks has brought it back.
  const isBack = isNewerThanCatalog(type, version) && releaseFor(type, version) === releasesOf(type.provider).at(-1);
  const move = isBack ? undefined : moveOf(type);
  if (move)
    return { release: newestRelease(type), isPlanned: false, successors: move.successors, source: typingsOf(type) };
  const [planned] = factsOf("dropped-type", type);
  if (!planned) return undefined;
  const successors = planned.use ?? typeEntryOf(identify(type.id))?.successors ?? [];
  return { release: `${type.provider} ${planned.major}`, isPlanned: true, successors, source: planned.source };
}

/** What a later release does to a default token. */
export function typeChangeOf(type: ResourceType): Advice<"moved-type" | "removed-type"> | undefined {
  const removal = removalOf(type);
  if (!removal) return undefined;
  const { release, isPlanned, successors, source } = removal;
  const problem = isPlanned
    ? `${release} is expected to drop ${className(type.token)}. ${forecastOf(release)}`
    : `${release} does not have ${className(type.token)}, so the program must change before it can use that release.`;
  const finding = { source, problem, isRemoval: true };
  if (successors.length === 0) return { ...finding, kind: "removed-type", advice: withoutSuccessor(type) };
  const advice = withSuccessors(type, successors) + otherInputsOf(type, successors);
  if (type.provider === "azure" && !successors.some(({ aliased }) => aliased)) {
    return { ...finding, kind: "removed-type", advice };
  }
  if (isPlanned || successors.some(({ token }) => isInOwnRelease(token, type))) {
    return { ...finding, kind: "moved-type", advice };
  }
  const move = `${className(type.token)} is ${classNames(successors.map(({ token }) => token))}`;
  return {
    kind: "moved-type",
    source,
    problem: `In ${release}, ${move}.`,
    advice: `Change the type when you upgrade. ${advice}`,
    sharedCause: { on: "provider", problem: `In ${release},`, subject: move, advice: SEE_UPGRADE },
  };
}

/** Whether the program can use the successor today, without an upgrade. */
function isInOwnRelease(successor: string, type: ResourceType): boolean {
  const [major] = type.providerVersion ?? releaseFor(type, undefined) ?? [];
  const entry = major === undefined ? undefined : typeEntryOf(identify(successor))?.majors[major];
  return entry !== undefined && !entry.explicitOnly;
}

export const SEE_UPGRADE =
  "Change these types when you upgrade the provider. First run `pulumi stack export | azure-steady upgrade -`, which " +
  "lists the edit for each resource, and any alias that it needs so that Pulumi does not replace it.";

export const forecastOf = (release: string): string => `This is a forecast until ${release} is released.`;

export function withoutSuccessor({ provider }: ResourceType): string {
  const goOn = provider === "azure-native" ? `import it as \`${GENERIC_RESOURCE}\`` : "manage it with azure-native";
  return `It has no successor. Before you upgrade, ${LET_GO}; if Azure still offers the resource, ${goOn}.`;
}

function withSuccessors(type: ResourceType, successors: readonly Successor[]): string {
  const aliased = successors.filter((successor) => successor.aliased);
  const names = classNames((aliased.length > 0 ? aliased : successors).map(({ token }) => token));
  if (aliased.length > 0) return `Use ${names} and keep the resource's name. Its alias carries the state over.`;
  if (type.provider === "azure-native") return `Use ${names}. ${aliasNeeded(type.token)}`;
  return `Use ${names}. ${withoutAlias(successors)}`;
}
