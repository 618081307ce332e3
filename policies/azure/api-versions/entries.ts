// An entry of `allow`, `deny` or `exceptions`: one version, a range of dates, or a word.
import { type ApiVersion, parseApiVersion, parseTypedApiVersion } from "../../model/api-version";
import { nearest } from "../../model/nearest";

export interface Entry {
  /** In its plain spelling: `2024-01-01`, `>=2023-01-01` or `stable`. */
  readonly text: string;
  /** Of an entry that is one version. */
  readonly version?: ApiVersion;
  /** `isDefault` is whether the program leaves the version to the provider. */
  matches(version: ApiVersion, isDefault: boolean): boolean;
}

const WORDS: readonly Entry[] = [
  { text: "default", matches: (_, isDefault) => isDefault },
  { text: "stable", matches: ({ suffix }) => !suffix },
  { text: "preview", matches: ({ suffix }) => !!suffix },
];

const RANGES: Readonly<Partial<Record<string, (date: string, bound: string) => boolean>>> = {
  ">=": (date, bound) => date >= bound,
  ">": (date, bound) => date > bound,
  "<=": (date, bound) => date <= bound,
  "<": (date, bound) => date < bound,
};

/** The signs that an entry starts with, and the rest. */
function partsOf(written: string): [sign: string, rest: string] {
  const [, sign = "", rest = ""] = /^([<>=]*)(.*)$/.exec(written.replace(/\s/g, "").toLowerCase()) ?? [];
  return [sign, rest];
}

export function parseEntry(written: string): Entry | undefined {
  const [sign, rest] = partsOf(written);
  const version = parseTypedApiVersion(rest);
  if (!version) return WORDS.find(({ text }) => text === sign + rest);
  if (!sign) return { text: version.text, version, matches: ({ text }) => text === version.text };
  const isWithin = RANGES[sign];
  // A range compares dates, so a suffix on its bound would promise more than it does.
  if (!isWithin || version.suffix) return undefined;
  return { text: sign + version.date, matches: ({ date }) => isWithin(date, version.date) };
}

/** The entry that a misspelt one most likely means. */
export function nearestEntry(written: string): string | undefined {
  const [sign, rest] = partsOf(written);
  const words = WORDS.map(({ text }) => text);
  if (/^[a-z]+$/.test(rest)) return nearest(rest, words);
  const version = nearestApiVersion(rest);
  const range = /[<>]/.exec(sign)?.[0];
  return version && (range ? `${range}${sign.includes("=") ? "=" : ""}${version.date}` : version.text);
}

const SUFFIXES = ["preview", "privatepreview", "beta", "alpha", "rc"];

/** Three numbers or fewer, with any separators, then a word. */
const LOOSE_SPELLING = /^v?(\d{4})(?:[-./_]?(\d\d?))?(?:[-./_]?(\d\d?))?[-._]?([a-z]*)$/i;

/** The version that a misspelt one most likely means. Only for the configuration: an input may be a secret. */
export function nearestApiVersion(text: string): ApiVersion | undefined {
  const [, year, month = "1", day = "1", word] = LOOSE_SPELLING.exec(text.replace(/\s/g, "")) ?? [];
  if (!year) return undefined;
  const suffix = word ? `-${nearest(word, SUFFIXES) ?? ""}` : "";
  const dated = (...parts: string[]): ApiVersion | undefined =>
    parseApiVersion(`${[year, ...parts.map((part) => part.padStart(2, "0"))].join("-")}${suffix}`);
  return dated(month, day) ?? dated(day, month) ?? dated(month, "1") ?? dated("12", "1");
}
