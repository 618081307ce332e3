/** A value that cannot be read: not known until the deployment, a hidden secret, an asset, or nested too deeply. */
export const UNKNOWN: unique symbol = Symbol("unknown");

/** An input as rules see it. Secrets are unwrapped, and a null property is the same as an absent one. */
export type Value = null | boolean | number | string | typeof UNKNOWN | ValueList | ValueObject;
export type ValueList = readonly Value[];
export interface ValueObject {
  readonly [key: string]: Value | undefined;
}

export const isList = (value: Value | undefined): value is ValueList => Array.isArray(value);

export const isObject = (value: Value | undefined): value is ValueObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Whether nothing in the value, at any depth, is unknown. */
export function isFullyKnown(value: Value | undefined): boolean {
  if (isList(value)) return value.every(isFullyKnown);
  if (isObject(value)) return Object.values(value).every(isFullyKnown);
  return value !== UNKNOWN;
}

/** Whether the value is this word. Azure's names and enumerations ignore letter case. */
export const isWord = (value: Value | undefined, word: string): boolean =>
  typeof value === "string" && value.toLowerCase() === word.toLowerCase();

/** Orders strings by Unicode code point, as Go and Python do. JavaScript's own order differs past U+FFFF. */
export function compareOrdinal(left: string, right: string): number {
  for (let at = 0; at < left.length && at < right.length; at++) {
    if (left[at] !== right[at]) return (left.codePointAt(at) ?? 0) - (right.codePointAt(at) ?? 0);
  }
  return left.length - right.length;
}

/** Whether an input says nothing: it is absent, or an empty string, list or object. */
export function isEmpty(value: Value | undefined): boolean {
  if (isList(value)) return value.length === 0;
  if (isObject(value)) return Object.keys(value).length === 0;
  return value === undefined || value === "";
}

/** Equal for equal values, whatever the order of their keys. Unknowns look alike. */
export function fingerprintOf(value: Value | undefined): string {
  if (isList(value)) return `[${value.map(fingerprintOf).join()}]`;
  if (!isObject(value)) return value === UNKNOWN ? "?" : JSON.stringify(value ?? null);
  const fields = Object.entries(value).map(([key, field]) => `${JSON.stringify(key)}:${fingerprintOf(field)}`);
  return `{${fields.sort().join()}}`;
}
