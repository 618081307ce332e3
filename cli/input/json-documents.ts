import { FileError } from "./file-error";
import { endOfValue, lineAt, parseJson } from "./json-syntax";

/** What a command wrote, taken apart. */
export interface Output {
  /** A list counts as its members, since `jq --slurp` joins documents into one. */
  readonly documents: readonly unknown[];
  /** The first line with other text, such as a warning or an error of the CLI. */
  readonly skippedLine?: number;
}

/** An object, or a list of objects, with its first key. */
const OPENING = /(?:\[\s*)?\{\s*"(\w*)/g;

/** The keys that Pulumi's states and previews start with. */
const FIRST_KEY = /^(version|deployment|checkpoint|stack|latest|config|steps|diagnostics|changeSummary)$/;

/** Signs of a document whose start was cut off: a line of brackets and commas, or one of Pulumi's keys. */
const REMAINS = /^[ \t\uFEFF]*[{}[\],]+[ \t]*$|"(?:urn|deployment|checkpoint|steps)\\?"\s*:/m;

/** Finds every JSON document in what one or more commands wrote. Only text that can be a message is set aside. */
export function splitOutput(text: string): Output {
  if (!/\S/.test(text)) throw new FileError("it is empty. Did the command that wrote it fail?");
  try {
    return { documents: [JSON.parse(text) as unknown].flat() };
  } catch {
    return splitAmongMessages(text);
  }
}

function splitAmongMessages(text: string): Output {
  if (text.includes("\0")) throw new FileError("it is not text, or is UTF-16 without a byte-order mark.");
  const documents: unknown[] = [];
  let skippedLine: number | undefined;
  let read = 0;
  const setAside = (end: number): void => {
    const message = text.slice(read, end);
    const remains = message.search(REMAINS);
    if (remains >= 0) {
      throw new FileError(
        `it is truncated or damaged: line ${lineAt(text, read + remains)} is not part of a complete JSON document.`,
      );
    }
    const start = message.search(/\S/);
    if (start >= 0) skippedLine ??= lineAt(text, read + start);
  };

  const opening = new RegExp(OPENING);
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    opening.lastIndex = match.index + 1;
    if (!startsDocument(text, match, read)) continue;
    setAside(match.index);
    read = opening.lastIndex = endOfValue(text, match.index) ?? text.length;
    documents.push(parseJson(text, match.index, read));
  }
  // With no opening to go by, the parser can still say what is wrong.
  if (read === 0 && /^\s*[{[]/.test(text)) parseJson(text);
  setAside(text.length);
  if (read === 0) throw new FileError("it holds no JSON.");
  return { documents: documents.flat(), skippedLine };
}

/** A message can quote JSON, even broken JSON. It does so in the middle of a line, and with keys of its own. */
function startsDocument(text: string, { index, 1: key = "" }: RegExpExecArray, read: number): boolean {
  let start = index;
  while (start > read && /[ \t\uFEFF]/.test(text.charAt(start - 1))) start--;
  const startsLine = start === read || /[\r\n]/.test(text.charAt(start - 1));
  return startsLine || (text[index] === "{" && FIRST_KEY.test(key));
}
