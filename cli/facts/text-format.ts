import { groupBy } from "../../policies/model/group-by";
import type { TextLayout } from "../output/text";
import type { FactsReport, Statement } from "./report";

/** In the order of the report. */
const TITLES: Record<Statement["kind"], string> = {
  "moved-type": "Moves and deprecations",
  "deprecated-type": "Moves and deprecations",
  "dropped-type": "Moves and deprecations",
  "deprecated-input": "Moves and deprecations",
  "retired-value": "Moves and deprecations",
  "retired-type": "Moves and deprecations",
  "vm-size": "Moves and deprecations",
  "next-major": "The next major version",
  "api-version": "API versions",
  "other-default-version": "API versions",
  "api-retirement": "API versions",
  "arm-template": "API versions",
  address: "Its Azure object",
  "unique-key": "Its Azure object",
  "inline-and-standalone": "Inline and standalone",
  "managed-field": "Inputs that change outside the program",
  "set-outside": "Inputs that change outside the program",
  "create-only": "Creation and replacement",
  "needed-at-creation": "Creation and replacement",
  "forces-replacement": "Creation and replacement",
  "value-form": "Forms of values",
  "any-case-id": "Forms of values",
  "not-kept": "Inputs that are not kept",
  "list-order": "Lists",
  "records-input": "Lists",
  weight: "Weights",
  "route53-record": "Weights",
  reviewed: "Coverage",
};

const sourceInWords = ({ source, read }: Statement): string => (read ? `${source} (read on ${read})` : source);

export function* factsText({ token, id, facts }: FactsReport, layout: TextLayout): Generator<string> {
  yield layout.styled("bold", token);
  if (id !== token) yield* layout.paragraph(0, `The facts about ${id} hold for it.`);
  for (const title of new Set(Object.values(TITLES))) {
    const own = facts.filter(({ kind }) => TITLES[kind] === title);
    if (own.length > 0) yield* ["", layout.styled("bold", title)];
    for (const [source, statements] of groupBy(own, sourceInWords)) {
      yield "";
      for (const { text, origin } of statements)
        yield* layout.paragraph(2, `${origin === "team" ? "Your own fact: " : ""}${text}`);
      yield `    ${layout.styled("dim", `Source: ${source}`)}`;
    }
  }
  if (facts.every(({ origin }) => origin === "catalog")) {
    yield* [
      "",
      ...layout.paragraph(0, "No curated fact is about this type. It may still have faults that nobody has recorded."),
    ];
  }
}
