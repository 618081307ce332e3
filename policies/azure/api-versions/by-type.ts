// The keys of `allow`, `deny`, `exceptions` and `minimum`: globs over `module:Type` or an ARM type.
import { shortName, type Subject } from "./subject";
import { formerNativeTokens, nativeTypeIds } from "../../catalog/api-versions";
import { allArmTypes } from "../../catalog/arm-types";
import { namespaceOf } from "../../catalog/arm-versions";
import { Glob } from "../../model/glob";
import { nearest } from "../../model/nearest";

const globOf = (key: string): Glob => new Glob(key.trim().toLowerCase());

/** An option that gives each key a list of entries. */
export class ByType<Entry> {
  private readonly keys: readonly { readonly glob: Glob; readonly entries: readonly Entry[] }[];

  constructor(entriesByKey: Readonly<Record<string, readonly Entry[]>>) {
    this.keys = Object.entries(entriesByKey).map(([key, entries]) => ({ glob: globOf(key), entries }));
  }

  get all(): Entry[] {
    return this.keys.flatMap(({ entries }) => entries);
  }

  /** The entries of all keys that match. Empty where none does. */
  for(subject: Subject): Entry[] {
    // Where the subject may be one of several types, a key must match them all.
    const spellings = [subject.name ? [subject.name] : [], subject.ids.map(shortName), subject.armTypes]
      .filter((names) => names.length > 0)
      .map((names) => names.map((name) => name.toLowerCase()));
    return this.keys
      .filter(({ glob }) => spellings.some((names) => names.every((name) => glob.matches(name))))
      .flatMap(({ entries }) => entries);
  }
}

let knownNames: readonly string[] | undefined;

/** Why a key can match nothing, as the end of a sentence that starts with the key. */
export function faultOfKey(key: string): string | undefined {
  knownNames ??= [
    ...[...nativeTypeIds(), ...formerNativeTokens()].map(shortName),
    ...allArmTypes().map(({ name }) => name),
  ];
  const glob = globOf(key);
  if (knownNames.some((name) => glob.matches(name.toLowerCase()))) return undefined;
  // A template or the generic resource can deploy an ARM type that no Pulumi type stands for.
  if ([...(namespaceOf(key.trim())?.keys() ?? [])].some((name) => glob.matches(name))) return undefined;
  const candidates = key.includes("*") ? knownNames.flatMap((name) => [name, ...globsOver(name)]) : knownNames;
  const meant = nearest(key.trim().replace(/^azure-native:/i, ""), new Set(candidates));
  return `matches no known type, either as \`module:Type\` or as an ARM type. Did you mean "${meant ?? ""}"?`;
}

/** `a/*` and `a/b/*` for `a/b/c`. */
const globsOver = (name: string): string[] =>
  [...name.matchAll(/[:/]/g)].map(({ index }) => `${name.slice(0, index + 1)}*`);
