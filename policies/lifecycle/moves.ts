import type { Successor } from "../catalog/format";
import { identify, typeEntryOf } from "../catalog/generated-data";
import { releasesOf } from "../catalog/releases";
import { factsOf } from "../facts/store";
import type { ResourceType } from "../model/type-token";

/** What became of a type that the newest release lacks. */
export interface Move {
  /** The last major that has the type, under this token or one of its explicit versions. */
  readonly lastMajor: number;
  /** Empty where the type went away. */
  readonly successors: readonly Successor[];
}

/** Undefined for a type that the newest release has under the same module and name, or that no release has. */
export function moveOf(type: ResourceType): Move | undefined {
  const entry = typeEntryOf(type);
  const majors = releasesOf(type.provider).map(([major]) => major);
  const lastMajor = majors.findLast((major) => entry?.majors[major]);
  if (lastMajor === undefined || lastMajor === majors.at(-1)) return undefined;
  const generated = entry?.successors ?? [];
  // An alias proves the move, even if the type that it moved to is deprecated in turn.
  const corrected = generated.some(({ aliased }) => aliased) ? undefined : factsOf("deprecated-type", type)[0]?.use;
  return { lastMajor, successors: corrected ?? generated };
}

/** Whether the newest release has `type.id`. */
export function hasCurrentType(type: ResourceType): boolean {
  const entry = typeEntryOf(identify(type.id));
  return entry?.majors[releasesOf(type.provider).at(-1)?.[0] ?? NaN] !== undefined;
}

/**
 * Whether `successor`, a default type of the newest release, lists this very token among its aliases, so that state
 * carries over. None lists a local package.
 */
export function isAliasedBy(type: ResourceType, successor: string): boolean {
  const entry = typeEntryOf(type);
  if (type.form === "default") return !!entry?.successors?.some(({ token, aliased }) => aliased && token === successor);
  if (type.form === "local-package" || !type.pinnedVersion || successor !== type.id) return false;
  return entry?.aliasedVersions?.includes(type.pinnedVersion.text) ?? false;
}
