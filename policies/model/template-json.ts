import type { Value } from "./value";

/**
 * Parses JSON as Resource Manager does, which allows a byte order mark, comments, trailing commas and line breaks in
 * strings. Undefined for anything else. `jsonc-parser` does not fit here, because it ends a string at a line break.
 */
export function parseTemplateJson(text: string): Value | undefined {
  return parseStrict(text) ?? parseStrict(toStrict(text));
}

function parseStrict(text: string): Value | undefined {
  try {
    return JSON.parse(text) as Value;
  } catch {
    return undefined;
  }
}

/** Rewrites the text in one pass. What needs no change is copied in long stretches. */
function toStrict(text: string): string {
  const pieces: string[] = [];
  let copied = 0;
  const replace = (start: number, end: number, replacement: string): void => {
    pieces.push(text.slice(copied, start), replacement);
    copied = end;
  };
  for (let at = 0, end; at < text.length; at = end) {
    end = endOfToken(text, at);
    if (text[at] === "\uFEFF" || isComment(text, at)) replace(at, end, " ");
    else if (text[at] === "," && isClosedNext(text, end)) replace(at, end, "");
    else if (text[at] === '"' && /[\n\r\t]/.test(text.slice(at, end))) {
      replace(at, end, escapeLineBreaks(text.slice(at, end)));
    }
  }
  return pieces.join("") + text.slice(copied);
}

const isComment = (text: string, at: number): boolean => text.startsWith("//", at) || text.startsWith("/*", at);

/** Whether only spaces and comments come before the end of a list or an object. */
function isClosedNext(text: string, start: number): boolean {
  let at = start;
  while (/\s/.test(text.charAt(at)) || isComment(text, at)) at = endOfToken(text, at);
  return text[at] === "]" || text[at] === "}";
}

const escapeLineBreaks = (literal: string): string =>
  literal.replaceAll("\n", "\\n").replaceAll("\r", "\\r").replaceAll("\t", "\\t");

/** A run of spaces (the byte order mark is one), a line comment, or a run of characters that need no care. */
const RUN = /\s+|\/\/[^\r\n]*|[^\s"/,]+/y;

function endOfToken(text: string, start: number): number {
  if (text[start] === '"') {
    let at = start + 1;
    while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
    return at + 1;
  }
  if (text.startsWith("/*", start)) {
    const close = text.indexOf("*/", start + 2);
    return close < 0 ? text.length : close + 2;
  }
  RUN.lastIndex = start;
  return RUN.test(text) ? RUN.lastIndex : start + 1;
}
