import fc from "fast-check";
import { readTemplates } from "../../policies/model/arm-template";
import { valueAt } from "../../policies/model/select";
import { parseTemplateJson } from "../../policies/model/template-json";
import { UNKNOWN, type Value } from "../../policies/model/value";

const settings = { seed: 20240101, numRuns: 300 };

test.each<[string, unknown]>([
  ['{"a": "https://b/*c*/"} // d', { a: "https://b/*c*/" }],
  ['/* " */ ["a\\"//", "b\\\\" /**/]', ['a"//', "b\\"]],
  ['{"a": "b\r\n\tc", "d": [1, /* e */ ], }', { a: "b\r\n\tc", d: [1] }],
  ['\uFEFF[",]"]', [",]"]],
  ["[1 /* never closed", undefined],
  ["[1/**/2]", undefined],
  ["", undefined],
])("parses %j", (text, value) => {
  expect(parseTemplateJson(text)).toEqual(value);
});

test("comments between the lines of any JSON change nothing", () => {
  const comment = fc.constantFrom("\n", ' // "], \n', '/* " // */', "/***/");
  fc.assert(
    fc.property(fc.jsonValue(), fc.infiniteStream(comment), (value, comments) => {
      const text = JSON.stringify(value, null, 1);
      const commented = `\uFEFF${text.replaceAll("\n", () => comments.next().value)}`;
      expect(parseTemplateJson(commented)).toEqual(JSON.parse(text));
    }),
    settings,
  );
});

test("no text makes the parser throw", () => {
  const text = fc.string({ unit: fc.constantFrom(...'{}[],:"\\/* \n1a') });
  fc.assert(
    fc.property(text, (each) => {
      expect(() => parseTemplateJson(each)).not.toThrow();
    }),
    settings,
  );
});

test("every resource found in any value has its version at its path", () => {
  const { value } = fc.letrec<{ value: unknown; resource: unknown }>((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, 1, "a", UNKNOWN),
      fc.array(tie("resource"), { maxLength: 3 }),
    ),
    resource: fc.record(
      {
        type: fc.constantFrom("A.B/c", "d", "Microsoft.Resources/deployments", "[e]", 1, UNKNOWN),
        apiVersion: fc.constantFrom("2024-01-01", "v1", "[f]", null, UNKNOWN),
        resources: tie("value"),
        properties: fc.record({ template: fc.record({ resources: tie("value") }) }),
      },
      { requiredKeys: [] },
    ),
  }));
  let found = 0;
  fc.assert(
    fc.property(value, (resources) => {
      const template = { resources } as Value;
      for (const { path, apiVersion } of readTemplates([{ path: [], value: template }]).resources) {
        expect(["2024-01-01", "v1"]).toContain(apiVersion);
        expect(valueAt(template, path)).toBe(apiVersion);
        found++;
      }
    }),
    settings,
  );
  expect(found).toBeGreaterThan(20);
});

test("text that nests without end overflows no stack", () => {
  const text = `{"resources":${"[".repeat(200_000)}${"]".repeat(200_000)}}`;
  expect(readTemplates([{ path: [], value: text }])).toEqual({ resources: [], unknown: [] });
});
