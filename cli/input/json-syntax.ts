import { visit } from "jsonc-parser";
import { FileError } from "./file-error";

/** Parses the piece of a text that must be exactly one JSON value. */
export function parseJson(text: string, start = 0, end = text.length): unknown {
  const piece = text.slice(start, end);
  try {
    return JSON.parse(piece);
  } catch {
    // The message of `JSON.parse` quotes the text around the fault, which may be a secret. A second parser finds it.
    const content = piece.trimEnd();
    const onError = (_: unknown, offset: number, length: number): never => {
      const isCut = offset + length >= content.length && /^\s*[{[]/.test(content) && !endOfValue(content, 0);
      if (isCut) throw new FileError("it is truncated: its JSON stops before the end.");
      throw new FileError(`it is not valid JSON at line ${lineAt(text, start + offset)}.${hintAt(content, offset)}`);
    };
    visit(content, { onError }, { disallowComments: true });
    throw new FileError("it is not valid JSON.");
  }
}

/** Words for the first key that one object has twice. `JSON.parse` keeps only its last value. */
export function repeatedKeyIn(text: string): string | undefined {
  const open: Set<string>[] = [];
  let repeated: string | undefined;
  visit(text, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, offset) {
      if (open.at(-1)?.has(key)) repeated ??= `line ${lineAt(text, offset)} has the key "${key}" a second time`;
      open.at(-1)?.add(key);
    },
  });
  return repeated;
}

/** The two habits from other formats that people bring to a file which they write by hand. */
function hintAt(content: string, offset: number): string {
  const token = content.slice(offset, offset + 2);
  if (/^(\/[/*]|#)/.test(token)) return " JSON allows no comments.";
  const followsComma = content.slice(0, offset).trimEnd().endsWith(",");
  return followsComma && /^[}\]]/.test(token) ? " JSON allows no comma before a closing bracket." : "";
}

/** Just past the bracket that closes the first one from `start` on. Undefined if it is never closed. */
export function endOfValue(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === "\\" ? 1 : 0;
    else if (character === "{" || character === "[") depth++;
    else if ((character === "}" || character === "]") && --depth === 0) return at + 1;
  }
  return undefined;
}

export function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < position; at = text.indexOf("\n", at + 1)) line++;
  return line;
}
