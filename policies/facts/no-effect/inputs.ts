// Whether an input has the shape that a fact takes it to have.
import { releasesOf } from "../../catalog/releases";
import { type Shape, shapeAt } from "../../catalog/shapes";
import { inputsOf } from "../../catalog/type-in-release";
import { formatPath, type Path, type PathLike, toPath, WILDCARD } from "../../model/property-path";
import type { KnownType } from "../../model/type-token";

const SORTS = {
  "a single value": ({ scalar }) => scalar,
  "a list": ({ member }) => !!member,
  "a map": ({ value }) => !!value,
  "an object": ({ properties, value }) => !!(properties ?? value),
} satisfies Record<string, (shape: Shape) => boolean>;

export type Sort = keyof typeof SORTS;

/** True if any release allows it, and also where the catalog does not know the input. */
export function mayBe(type: KnownType, path: PathLike, sort: Sort): boolean {
  const shapes = releasesOf(type.provider).flatMap(([major]) => shapeAt(inputsOf(type, major), path) ?? []);
  return shapes.length === 0 || shapes.some((shape) => shape.any || SORTS[sort](shape));
}

/** `reader` is the part of the fact that needs this sort of input. */
export function* wrongSort(type: KnownType, path: PathLike, sort: Sort, reader: string): Iterable<string> {
  if (mayBe(type, path, sort)) return;
  const cure = mayBe(type, path, "a list")
    ? `Write \`${formatPath([...toPath(path), WILDCARD])}\` for its entries, followed by a field if they are objects.`
    : "Name an input that is.";
  yield `${reader} needs ${sort}, and \`${formatPath(toPath(path))}\` of ${type.id} is not one. ${cure}`;
}

/** For a field that is read as one input. */
export function* strayWildcard(path: string, field: string): Iterable<string> {
  if (toPath(path).includes(WILDCARD))
    yield `\`${field}\` reads one input, so \`${path}\` matches nothing. Write it without a wildcard.`;
}

/** For a field that is read as one name, id or key. */
export const notOneValue = (type: KnownType, path: string, field: string): string[] => [
  ...strayWildcard(path, field),
  ...wrongSort(type, path, "a single value", `\`${field}\``),
];

/** For a field whose wildcards step only into lists. */
export function* wildcardOverMap(type: KnownType, path: string, field: string): Iterable<string> {
  const steps = toPath(path);
  if (steps.some((step, at) => step === WILDCARD && !mayBe(type, steps.slice(0, at), "a list")))
    yield `In \`${field}\`, a wildcard stands only for the entries of a list. Write the key in its place in \`${path}\`.`;
}

/** For a path whose wildcards stand for the entries in which `place` lies. */
export function* wildcardOutside(place: Path, path: string, field: string): Iterable<string> {
  const steps = toPath(path);
  const toEntry = steps.slice(0, steps.lastIndexOf(WILDCARD) + 1);
  if (toEntry.every((step, at) => step === place[at] || (step === WILDCARD && at < place.length))) return;
  yield (
    `In \`${field}\`, \`[*]\` stands for the list entry that the fact is applied to, and \`${path}\` lies in no such entry. ` +
    "Write an index instead, or name the whole list."
  );
}
