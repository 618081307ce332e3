import * as z from "zod";
import { allOf, quoted } from "./lists";
import { memoiseByName } from "./memoise";

/** A key of an object or an index of a list. As in the engine, `*` stands for every key or index. */
export type Segment = string | number;
export type Path = readonly Segment[];

/** A path, parsed or in Pulumi's notation: `a.b`, `a[0].b`, `a[*].b`, `a.*`, `a["b.c"]`. */
export type PathLike = Path | string;

export const WILDCARD = "*";

/** Parses a path by the grammar of the engine's `ignoreChanges`. Undefined where the engine refuses it. */
export function parsePath(text: string): Path | undefined {
  if (text.startsWith(".") || text.endsWith(".")) return undefined;
  const steps: Segment[] = [];
  for (let at = 0; at < text.length;) {
    if (text[at] === ".") {
      at++;
      continue;
    }
    const read = text[at] !== "[" ? readName : text[at + 1] === '"' ? readQuotedKey : readIndex;
    const next = read(text, at);
    if (!next) return undefined;
    steps.push(next.step);
    at = next.end;
  }
  return steps;
}

type ReadSegment = { step: Segment; end: number } | undefined;

function readName(text: string, start: number): ReadSegment {
  let end = start;
  while (end < text.length && text[end] !== "." && text[end] !== "[") end++;
  return { step: text.slice(start, end), end };
}

function readQuotedKey(text: string, start: number): ReadSegment {
  let key = "";
  for (let at = start + 2; at < text.length; at++) {
    if (text[at] === '"') return text[at + 1] === "]" ? { step: key, end: at + 2 } : undefined;
    if (text[at] === "\\" && text[at + 1] === '"') at++;
    key += text.charAt(at);
  }
  return undefined;
}

function readIndex(text: string, start: number): ReadSegment {
  const close = text.indexOf("]", start);
  if (close < 0) return undefined;
  const index = text.slice(start + 1, close);
  if (index === WILDCARD) return { step: WILDCARD, end: close + 1 };
  return /^[+-]?\d{1,18}$/.test(index) ? { step: Number(index), end: close + 1 } : undefined;
}

const parsedPathOf = memoiseByName((text: string): Path => {
  const steps = parsePath(text);
  if (!steps) throw new SyntaxError(`Not a property path: ${text}`);
  return steps;
});

/** The steps of a path that the pack itself wrote, or has already checked. */
export function toPath(path: PathLike): Path {
  return typeof path === "string" ? parsedPathOf(path) : path;
}

/** Writes a path as `ignoreChanges` takes it. */
export function formatPath(path: Path): string {
  return path
    .map((step, at) => {
      if (typeof step === "number" || step === WILDCARD) return `[${step}]`;
      if (step === "" || /[.[\]"\s]/.test(step)) return `["${step.replaceAll('"', '\\"')}"]`;
      return at === 0 ? step : `.${step}`;
    })
    .join("");
}

/** Each path once, in backticks, as a list in a sentence. */
export const listedPaths = (paths: readonly Path[], most?: number): string =>
  allOf([...new Set(paths.map(formatPath))].map(quoted), most);

/** The pattern in which all members of a list are one. */
export const withoutIndexes = (path: Path): Path => path.map((step) => (typeof step === "number" ? WILDCARD : step));

const stepsMeet = (left: Segment, right: Segment | undefined): boolean =>
  left === right || left === WILDCARD || right === WILDCARD;

/** Whether `inner` is `outer` or lies inside it. Only the wildcards of `outer` match any step. */
export const covers = (outer: Path, inner: Path): boolean =>
  outer.length <= inner.length && outer.every((step, at) => step === WILDCARD || step === inner[at]);

/** Whether the path is one that the pattern stands for. */
export const isSamePlace = (pattern: PathLike, path: Path): boolean =>
  toPath(pattern).length === path.length && covers(toPath(pattern), path);

/** Whether either path can lie inside the other. */
export const overlaps = (left: Path, right: Path): boolean =>
  left.every((step, at) => at >= right.length || stepsMeet(step, right[at]));

/** An option that holds a property path. */
export const pathOption = z
  .string()
  .refine((text) => Boolean(parsePath(text)?.length), 'must be a property path, such as a.b[0].c or tags["a.b"]');
