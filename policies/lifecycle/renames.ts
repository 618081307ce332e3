// Finds where an input went. The SDKs record no renames, so only a near-certain match counts.
import { typeEntryOf } from "../catalog/generated-data";
import { propertyAt } from "../catalog/shapes";
import { areOpposites, likenessOf } from "../model/input-names";
import { formatPath, type Path, toPath } from "../model/property-path";
import { isObject, type ValueObject } from "../model/value";
import { earlierOf, type InputPlace, shownPathOf } from "./input-places";
import { originOf, type Upgrade } from "./upgrade";

const only = <Item>(items: readonly Item[]): Item | undefined => (items.length === 1 ? items[0] : undefined);

/** The path, from the same object, that takes the place of an input. Empty where its properties move up into it. */
export function newPathOf(name: string, place: InputPlace<ValueObject>, upgrade: Upgrade): Path | undefined {
  const { value: object, after } = place;
  const properties = [...(after.properties ?? [])];
  const named = namedByDeprecation(name, place, upgrade);
  if (named) return named;

  const fresh = properties.filter(([each]) => !Object.hasOwn(object, each) && earlierOf(place, each).length === 0);
  const respelt = only(fresh.filter(([each]) => likenessOf(name, each) === "respelt"));
  if (respelt) return [respelt[0]];

  // Azure's envelope `properties` is flattened in some API versions, and not in others.
  if (fresh.some(([each, { shape }]) => each === "properties" && shape.properties?.has(name)))
    return ["properties", name];
  const inner = object[name];
  if (name === "properties" && isObject(inner) && fresh.some(([each]) => Object.hasOwn(inner, each))) return [];

  const envelope = only(fresh.filter(([each]) => [each, name].every((word) => /properties$/i.test(word))));
  if (envelope) return [envelope[0]];

  // The parts of a resource's URL stay the same, so a like name among them stands for the one that went.
  const part = only(fresh.filter(([each, { replaces }]) => replaces && likenessOf(name, each)));
  return part && isInUrl(name, place, upgrade) ? [part[0]] : undefined;
}

export const isInUrl = (name: string, place: InputPlace, { resource }: Upgrade): boolean =>
  resource.type.provider === "azure-native" && earlierOf(place, name).some(({ replaces }) => replaces);

/** Copying the value of `disableX` to `xEnabled` would turn the setting around. */
export const cautionOnRename = (from: string, to: string): string =>
  areOpposites(from, to) ? " The new input has the opposite meaning." : "";

/** The sibling that an earlier release names in its deprecation notice. */
function namedByDeprecation(name: string, place: InputPlace, upgrade: Upgrade): Path | undefined {
  const majors = typeEntryOf(upgrade.resource.type)?.majors;
  const notices = originOf(upgrade).types.flatMap(({ release }) => majors?.[release[0]]?.deprecatedInputs ?? []);
  const named = notices.find(({ path }) => path === shownPathOf(place, name))?.use ?? [];
  const path = toPath(only(named) ?? []);
  const isSibling = path.length > 0 && formatPath(path.slice(0, -1)) === shownPathOf(place);
  return isSibling && propertyAt(place.after, path.slice(-1)) ? path.slice(-1) : undefined;
}
