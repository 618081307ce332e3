import type { Shape } from "../../catalog/shapes";
import { lettersOf, likenessOf } from "../../model/input-names";
import { isSlipFor, nearest } from "../../model/nearest";
import { type Path, WILDCARD } from "../../model/property-path";

export interface MeantInput {
  /** From the object in which the name was sought. */
  readonly path: Path;
  readonly isGuess: boolean;
  /** Whether the name is so close to this input that no provider would have both. */
  readonly isMisspelling: boolean;
}

/** What a name that an object lacks most likely stands for. `outputs` is empty below the top level. */
export function meantInput(shape: Shape, name: string, outputs: readonly string[]): MeantInput | "output" | undefined {
  const names = [...(shape.properties?.keys() ?? [])];
  const isAlike = (each: string): boolean => likenessOf(name, each) === "respelt";

  const respelt = names.find((each) => lettersOf(each) === lettersOf(name)) ?? names.find(isAlike);
  if (respelt) return { path: [respelt], isGuess: false, isMisspelling: true };
  if (outputs.some(isAlike)) return "output";
  const deeper = findDeeper(shape, isAlike);
  if (deeper) return { path: deeper, isGuess: true, isMisspelling: false };
  const closest = nearest(name, names);
  return closest === undefined
    ? undefined
    : { path: [closest], isGuess: true, isMisspelling: isSlipFor(name, closest) };
}

/** The shortest path to such a name inside the object. */
function findDeeper(root: Shape, isWanted: (name: string) => boolean): Path | undefined {
  const paths = new Map<Shape, Path>([[root, []]]);
  for (const [shape, path] of paths) {
    if (shape.member && !paths.has(shape.member)) paths.set(shape.member, [...path, WILDCARD]);
    for (const [name, property] of shape.properties ?? []) {
      if (isWanted(name)) return [...path, name];
      if (!paths.has(property.shape)) paths.set(property.shape, [...path, name]);
    }
  }
  return undefined;
}
