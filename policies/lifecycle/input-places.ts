// Walks a resource's inputs beside their shapes before and after the upgrade.
import { fits, type Property, type Shape } from "../catalog/shapes";
import { formatPath, type Path, type Segment, WILDCARD } from "../model/property-path";
import { isList, isObject, UNKNOWN, type Value, type ValueObject } from "../model/value";

export interface InputPlace<Content = Value> {
  readonly value: Content;
  readonly path: Path;
  /** The path without indexes and map keys, which may be secret. Print this one. */
  readonly pattern: Path;
  /** One for each release that the resource may come from. */
  readonly before: readonly Shape[];
  readonly after: Shape;
}

export interface Visitor {
  /** An object whose properties the target names. */
  object(place: InputPlace<ValueObject>): void;
  /** A value of a form that the target does not take there. */
  misfit(place: InputPlace): void;
}

export function visit(place: InputPlace, visitor: Visitor): void {
  const { value, before, after } = place;
  if (after.any || value === UNKNOWN || value === null) return;
  if (!fits(value, after)) {
    visitor.misfit(place);
    return;
  }
  const enter = (inner: Value, step: Segment, shown: Segment, below: (shape: Shape) => Shape | undefined): void => {
    const next = below(after);
    // Most inputs are plain values that fit, and need no place of their own.
    if (!next || (typeof inner !== "object" && next.scalar)) return;
    const [path, pattern] = [
      [...place.path, step],
      [...place.pattern, shown],
    ];
    visit({ value: inner, path, pattern, before: before.flatMap((shape) => below(shape) ?? []), after: next }, visitor);
  };

  if (isList(value)) value.forEach((member, index) => enter(member, index, WILDCARD, (shape) => shape.member));
  if (!isObject(value)) return;
  if (!after.value) visitor.object({ ...place, value });
  for (const [key, inner = null] of Object.entries(value)) {
    if (after.value) enter(inner, key, WILDCARD, (shape) => shape.value);
    else enter(inner, key, key, (shape) => shape.properties?.get(key)?.shape);
  }
}

/** One property of an object, in each earlier release that has it. */
export const earlierOf = ({ before }: InputPlace, name: string): Property[] =>
  before.flatMap((shape) => shape.properties?.get(name) ?? []);

export const shownPathOf = ({ pattern }: InputPlace, ...names: string[]): string => formatPath([...pattern, ...names]);
