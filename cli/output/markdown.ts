import type { FileFault } from "../input/file-error";
import { printable } from "./printable";

/** What starts markup, HTML, a table cell or a link. */
const MARKUP = /[\\`*_~[\]<>&|#$@]|:(?=\/\/)|(?<=www)\./gi;

const escaped = (text: string): string => text.replace(MARKUP, (character) => `&#${character.charCodeAt(0)};`);

/** A name or a path, shown as it is in a sentence or a table. */
export function code(text: string): string {
  const shown = printable(text);
  if (shown === "") return "";
  return /[`|<>\\]|\]\(/.test(shown) ? `<code>${escaped(shown)}</code>` : `\`${shown}\``;
}

/** A sentence whose only markup is `code`. It may hold names, so each piece is escaped. */
export function prose(text: string): string {
  const pieces = text.split("`");
  if (pieces.length % 2 === 0 || pieces.slice(1, -1).includes("")) return escaped(printable(text));
  return pieces.map((piece, at) => (at % 2 === 1 ? code(piece) : escaped(printable(piece)))).join("");
}

const row = (cells: readonly (string | number)[]): string => `| ${cells.join(" | ")} |`;

/** The cells are Markdown already. Rows past `most` are counted. */
export function table(head: readonly string[], rows: readonly (readonly (string | number)[])[], most = 50): string[] {
  const rest = rows.length > most ? [`And ${rows.length - most} more.`, ""] : [];
  return [row(head), row(head.map(() => "---")), ...rows.slice(0, most).map(row), "", ...rest];
}

/** As many whole blocks as fit, then a count of the others. GitHub refuses a comment past 65,536 characters. */
export function* within(characters: number, blocks: readonly (readonly string[])[]): Generator<string> {
  let left = characters;
  for (const [at, block] of blocks.entries()) {
    left -= block.join("\n").length + 1;
    if (left < 0) {
      yield* [`${blocks.length - at} more did not fit here. The text and JSON formats show everything.`, ""];
      return;
    }
    yield* block;
  }
}

const MOST_ERRORS = 20;

export function errorBlocks({ errors }: { readonly errors: readonly FileFault[] }): string[][] {
  const rows = errors.map(({ file, message }) => [code(file), prose(message)]);
  return rows.length > 0 ? [["### Not read", "", ...table(["File", "Cause"], rows, MOST_ERRORS)]] : [];
}
