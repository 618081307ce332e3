import { shortName, type Subject } from "../../azure/api-subject";
import { formerNativeTokens, nativeTypeIds } from "../../facts/catalog/api-versions";
import { allArmTypes } from "../../facts/catalog/arm-types";
import { type ApiVersion, inOrder } from "../../model/api-version";
import { Glob } from "../../model/glob";
import { nearest } from "../../model/nearest";

const globOf = (key: string): Glob => new Glob(key.trim().toLowerCase());

/** The option `allow`. */
export class AllowList {
  private readonly entries: readonly { readonly glob: Glob; readonly versions: readonly ApiVersion[] }[];

  constructor(versionsByKey: Readonly<Record<string, readonly ApiVersion[]>>) {
    this.entries = Object.entries(versionsByKey).map(([key, versions]) => ({ glob: globOf(key), versions }));
  }

  /** The versions of all keys that match, oldest first. Empty where none does. */
  versionsFor(subject: Subject): ApiVersion[] {
    // Where the subject may be one of several types, a key must match them all.
    const spellings = [subject.name ? [subject.name] : [], subject.ids.map(shortName), subject.armTypes]
      .filter((names) => names.length > 0)
      .map((names) => names.map((name) => name.toLowerCase()));
    const versions = this.entries
      .filter(({ glob }) => spellings.some((names) => names.every((name) => glob.matches(name))))
      .flatMap((entry) => entry.versions);
    return inOrder(versions);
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
  const candidates = key.includes("*") ? knownNames.flatMap((name) => [name, ...globsOver(name)]) : knownNames;
  const meant = nearest(key.trim().replace(/^azure-native:/i, ""), new Set(candidates));
  return `matches no \`module:Type\` and no ARM type. Did you mean "${meant ?? ""}"?`;
}

/** `a/*` and `a/b/*` for `a/b/c`. */
const globsOver = (name: string): string[] =>
  [...name.matchAll(/[:/]/g)].map(({ index }) => `${name.slice(0, index + 1)}*`);
