import { overlaps, type Path, toPath, WILDCARD } from "../../model/property-path";
import type { ResourceType } from "../../model/type-token";
import { factsOf } from "../store";
import { releasesOf } from "./releases";
import { inputsOf, type Shape, shapeBelow } from "./shapes";

/** No Azure object keeps its identity when one of these changes. */
const PLACEMENT: readonly unknown[] = ["location", "resourceGroupName"];

/**
 * Whether a change at the path, to a parent of it or to anything inside it may replace the resource. It errs towards
 * true: a mark in any major counts, and so does one that holds only for some changes. It loads the module's inputs.
 */
export function forcesReplacement(type: ResourceType, path: Path): boolean {
  if (type.provider === "other") return false;
  if (PLACEMENT.includes(path[0])) return true;
  if (factsOf("forces-replacement", type).some((fact) => overlaps(toPath(fact.path), path))) return true;
  return releasesOf(type.provider).some(([major]) => isMarked(inputsOf(type, major), path));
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
