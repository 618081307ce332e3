import { releasesOf } from "../catalog/releases";
import { type Shape, shapeAt, shapeBelow } from "../catalog/shapes";
import { type ReplacementRow, rowOf, type TableName } from "../catalog/tables";
import { inputsOf } from "../catalog/type-in-release";
import { covers, overlaps, type Path, toPath, WILDCARD } from "../model/property-path";
import type { ResourceType } from "../model/type-token";
import { factsOf } from "./store";

/**
 * What the provider plans when the value of an input changes.
 * - `may-replace`: only some changes replace the resource, or the sources do not agree.
 * - `updates`: the provider plans an update in place. Azure can still refuse that update.
 */
export type Replacement = "replaces" | "may-replace" | "updates" | "unknown";

/** No Azure object keeps its identity when one of these changes. */
const PLACEMENT: readonly unknown[] = ["location", "resourceGroupName"];

export const replacementTableOf = ({ provider }: ResourceType): TableName & `${string}-replacement` =>
  provider === "azure" ? "classic-replacement" : "native-replacement";

/** It describes the newest release that the catalog holds, and loads the module's inputs. */
export function replacementOf(type: ResourceType, path: Path): Replacement {
  if (type.provider === "other") return "unknown";
  const row = rowOf(replacementTableOf(type), type) ?? {};
  const facts = factsOf("forces-replacement", type);
  // The table describes the default API version, and another version can mark other properties.
  const isPinned = type.pinnedVersion !== undefined;
  const certain = [
    ...facts.filter(({ uncertain }) => !uncertain).map((fact) => fact.path),
    ...(row.address ?? []),
    ...((isPinned ? undefined : row.replaces) ?? []),
  ];
  if (certain.some((pattern) => alwaysReplaces(type, toPath(pattern), path))) return "replaces";

  const possible = [...certain, ...facts.map((fact) => fact.path), ...(row.replaces ?? []), ...(row.mayReplace ?? [])];
  // The classic table is the provider's own schema, which has some such inputs only to ignore them.
  const isPlacement = PLACEMENT.includes(path[0]) && !(type.provider === "azure" && isShownBy(row, type, path));
  if (isPlacement || possible.some((pattern) => overlaps(toPath(pattern), path))) return "may-replace";
  if (!isPinned && isShownBy(row, type, path) && !isMarkedInOlderMajor(type, path)) return "updates";
  return releasesOf(type.provider).some(([major]) => isMarked(inputsOf(type, major), path)) ? "may-replace" : "unknown";
}

/**
 * Whether a change at the path, to a parent of it or to anything inside it may replace the resource. It errs towards
 * true: a mark in any major counts, and so does one that holds only for some changes. It loads the module's inputs.
 */
export function forcesReplacement(type: ResourceType, path: Path): boolean {
  return (
    ["replaces", "may-replace"].includes(replacementOf(type, path)) ||
    releasesOf(type.provider).some(([major]) => isMarked(inputsOf(type, major), path))
  );
}

/** The native provider replaces for a marked list only when the whole list comes or goes, not when a member changes. */
function alwaysReplaces(type: ResourceType, marked: Path, path: Path): boolean {
  if (!covers(marked, path)) return false;
  if (type.provider === "azure") return true;
  const entersList = path.slice(marked.length).some((step) => typeof step === "number" || step === WILDCARD);
  return !entersList && !shapeAt(inputsOf(type), path)?.member;
}

function isShownBy({ isComplete, unseen = [] }: ReplacementRow, type: ResourceType, path: Path): boolean {
  if (!isComplete || unseen.some((name) => name === path[0])) return false;
  return shapeAt(inputsOf(type), path) !== undefined;
}

function isMarkedInOlderMajor(type: ResourceType, path: Path): boolean {
  const [major] = type.providerVersion ?? [];
  const [newest = 0] = releasesOf(type.provider).at(-1) ?? [];
  return major !== undefined && major < newest && isMarked(inputsOf(type, major), path);
}

function isMarked(shape: Shape | undefined, [step, ...rest]: Path): boolean {
  if (!shape || shape.any) return false;
  if (step === undefined || (step === WILDCARD && shape.properties)) return holdsMark(shape, new Set());
  if (typeof step === "string" && shape.properties?.get(step)?.replaces) return true;
  return isMarked(shapeBelow(shape, step), rest);
}

function holdsMark(shape: Shape | undefined, seen: Set<Shape>): boolean {
  if (!shape || seen.has(shape)) return false;
  seen.add(shape);
  const properties = [...(shape.properties?.values() ?? [])];
  return (
    properties.some((property) => property.replaces || holdsMark(property.shape, seen)) ||
    holdsMark(shape.member, seen) ||
    holdsMark(shape.value, seen)
  );
}
