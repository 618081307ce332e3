import { GENERIC_RESOURCE } from "../../azure/api-version-uses";
import type { Successor } from "../../facts/catalog/format";
import { typeEntryOf } from "../../facts/catalog/generated-data";
import { moveOf } from "../../facts/catalog/moves";
import { isNewerThanCatalog, releaseFor, releasesOf, typingsOf } from "../../facts/catalog/releases";
import { identify } from "../../facts/catalog/resource-types";
import { factsOf } from "../../facts/store";
import type { Finding } from "../../model/finding";
import type { ResourceType } from "../../model/type-token";
import { aliasNeeded, newestRelease } from "../api-versions/wording";

export type Advice<Kind extends string> = Omit<Finding<Kind>, "consequence" | "path">;

/** Deleting the declaration would delete the Azure resource. */
const LET_GO = "set `retainOnDelete` and take it out of the program";

/** What a later release does to a default token. */
export function typeChangeOf(type: ResourceType): Advice<"moved-type" | "removed-type"> | undefined {
  const version = type.providerVersion;

  // A release that runs a type which the newest catalogued one lacks has brought it back.
  const isBack = isNewerThanCatalog(type, version) && releaseFor(type, version) === releasesOf(type.provider).at(-1);
  const move = isBack ? undefined : moveOf(type);
  const planned = move ? undefined : factsOf("dropped-type", type)[0];
  if (!move && !planned) return undefined;
  const successors = move?.successors ?? planned?.use ?? typeEntryOf(identify(type.id))?.successors ?? [];
  const source = planned?.source ?? typingsOf(type);
  const problem = planned
    ? `The planned ${type.provider} ${planned.major} drops this type, so the program cannot upgrade to it.`
    : `${newestRelease(type)} no longer has this type, so the program cannot upgrade to it.`;
  if (successors.length === 0) return { kind: "removed-type", source, problem, advice: withoutSuccessor(type) };
  const isMove = type.provider === "azure-native" || successors.some(({ aliased }) => aliased);
  return { kind: isMove ? "moved-type" : "removed-type", source, problem, advice: withSuccessors(type, successors) };
}

export function withoutSuccessor({ provider }: ResourceType): string {
  const goOn = provider === "azure-native" ? `import it as \`${GENERIC_RESOURCE}\`` : "manage it with azure-native";
  return `It has no successor. Before you upgrade, ${LET_GO}; if Azure still offers the resource, ${goOn}.`;
}

function withSuccessors(type: ResourceType, successors: readonly Successor[]): string {
  const aliased = successors.filter((successor) => successor.aliased);
  const names = (aliased.length > 0 ? aliased : successors).map(({ token }) => `\`${token}\``).join(" or ");
  if (aliased.length > 0) return `Use ${names} and keep the resource's name. Its alias carries the state over.`;
  if (type.provider === "azure-native") return `Use ${names}. ${aliasNeeded(type.token)}`;
  return `Use ${names}. No alias carries the state over, so that replaces the resource, unless you first ${LET_GO}, then import it.`;
}
