import { printable } from "./printable";

/** A spreadsheet that splits at semicolons starts a cell after each. */
const FORMULA_START = /(?<=^|;)(?=[\s"]*[=+\-@])/g;
const MONTH =
  "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?";
const NUMBER_OR_DATE = new RegExp(String.raw`^(?:[\d\s.,:/%$()e-]|${MONTH}){1,32}$`, "i");

/** A name from a file. After an apostrophe, a spreadsheet takes it for text, not for a formula, a number or a date. */
export function textCell(name: string): string {
  const text = printable(name).replace(FORMULA_START, "'");
  const isValue = /^(?:true|false)$/i.test(text) || (/\d/.test(text) && NUMBER_OR_DATE.test(text));
  return `"${isValue ? "'" : ""}${text.replaceAll('"', '""')}"`;
}
