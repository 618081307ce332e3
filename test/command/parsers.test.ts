import fc from "fast-check";
import { FileError } from "../../cli/input/file-error";
import { splitOutput } from "../../cli/input/json-documents";
import { parseJson } from "../../cli/input/json-syntax";
import { jsonLines } from "../../cli/output/json";
import { code, prose } from "../../cli/output/markdown";

const jsonDocumentsIn = (text: string) => splitOutput(text).documents;

const SEEDED = { seed: 7, numRuns: 300 };
const awkward = fc.string({ unit: fc.constantFrom(...'{}"\\\n `|<>[]()*_&a\u001b') });
const value = fc.oneof(fc.jsonValue(), awkward).map((each) => JSON.parse(JSON.stringify(each)));
const warnings = fc
  .array(awkward.map((text) => `warning: ${text.replaceAll("\n", " ")}\n`))
  .map((lines) => lines.join(""));

test("documents are found among any warnings", () => {
  const property = fc.property(
    fc.array(fc.tuple(warnings, value, fc.nat(4), fc.constantFrom("", "\n", "\r\n  ", "\uFEFF")), { minLength: 1 }),
    warnings,
    (parts, last) => {
      const text = parts
        .map(([before, key, indent, after]) => `${before}${JSON.stringify({ key }, undefined, indent)}${after}`)
        .join("");
      expect(jsonDocumentsIn(text + last)).toEqual(parts.map(([, key]) => ({ key })));
    },
  );
  fc.assert(property, SEEDED);
});

test("a document that is cut anywhere is called truncated", () => {
  const property = fc.property(value, fc.nat(), (key, cut) => {
    const text = JSON.stringify({ key }, undefined, 2);
    expect(() => jsonDocumentsIn(text.slice(0, 1 + (cut % (text.length - 1))))).toThrow("it is truncated");
  });
  fc.assert(property, SEEDED);
});

test.each([
  ['{\n// Why?\n"a": 1}', "it is not valid JSON at line 2. JSON allows no comments."],
  ['# Why?\n{"a": 1}', "it is not valid JSON at line 1. JSON allows no comments."],
  ['{"a": [1,\n]}', "it is not valid JSON at line 2. JSON allows no comma before a closing bracket."],
  ['{"a": 1,\n}', "it is not valid JSON at line 2. JSON allows no comma before a closing bracket."],
  ['{"a":\n}', "it is not valid JSON at line 2."],
  ["\nhidden", "it is not valid JSON at line 2."],
])("the fault in %j is located, and named if it is a common one", (text, message) => {
  expect(() => parseJson(text)).toThrow(new FileError(message));
});

test("any other text gives documents or a cause", () => {
  const property = fc.property(awkward, (text) => {
    let outcome: unknown;
    try {
      outcome = Array.isArray(jsonDocumentsIn(text));
    } catch (error) {
      outcome = error instanceof FileError;
    }
    return outcome === true;
  });
  fc.assert(property, SEEDED);
});

test("JSON that is written line by line reads back the same", () => {
  fc.assert(
    fc.property(value, (each) => void expect(JSON.parse([...jsonLines(each)].join("\n"))).toEqual(each)),
    SEEDED,
  );
});

test.each([code, prose])("%p leaves no markup outside code, and no pipe or line break at all", (format) => {
  const property = fc.property(awkward, (text) => {
    const markdown = format(text);
    expect(markdown).not.toMatch(/[|\p{Cc}]|``/u);
    expect(markdown.replaceAll(/`[^`<>]+`|<\/?code>|&#\d+;/g, "")).not.toMatch(/[`<>[\]*_\\&]/);
  });
  fc.assert(property, SEEDED);
});
