// Tells whether a type or an input exists in some release, and names the nearest one that does.
import { didYouMean } from "../model/options";
import { formatPath, type Path, toPath, WILDCARD } from "../model/property-path";
import { PACKAGES } from "./format";
import { identify, tokensOf, typeEntryOf } from "./generated-data";
import { releasesOf } from "./releases";
import { type Shape, shapeAt } from "./shapes";
import { inputsOf } from "./type-in-release";

let tokens: readonly string[] | undefined;

/** The default tokens of every release. This reads the types of every module. */
export const allTokens = (): readonly string[] => (tokens ??= PACKAGES.flatMap(tokensOf));

export const faultOfType = (token: string): string | undefined =>
  typeEntryOf(identify(token)) ? undefined : `${token} is not a known type. ${didYouMean(token, allTokens())}`;

/** Undefined also where the catalog holds no inputs for the type. */
export function faultOfPath(token: string, pattern: string): string | undefined {
  const type = identify(token);
  const shapes = releasesOf(type.provider).flatMap(([major]) => inputsOf(type, major) ?? []);
  const newest = shapes.at(-1);
  if (!newest || shapes.some((shape) => shapeAt(shape, pattern))) return undefined;

  const path = toPath(pattern);
  if (path.at(-1) === WILDCARD && shapeAt(newest, path.slice(0, -1))) {
    return `${formatPath(path.slice(0, -1))} of ${token} is not a list.`;
  }
  const wanted = path.at(-1) === WILDCARD ? path.slice(0, -1) : path;
  const known = [...pathsIn(newest, [], wanted.length + 1)].map(formatPath);
  return `${formatPath(wanted)} is not an input of ${token}. ${didYouMean(formatPath(wanted), known)}`;
}

function* pathsIn({ member, properties }: Shape, path: Path, longest: number): Generator<Path> {
  if (path.length >= longest) return;
  if (member) yield* pathsIn(member, [...path, WILDCARD], longest);
  for (const [name, { shape }] of properties ?? []) {
    yield [...path, name];
    yield* pathsIn(shape, [...path, name], longest);
  }
}
