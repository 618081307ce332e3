import fc from "fast-check";
import { GlobIndex } from "../../policies/evaluation/glob-index";
import { WaiverIndex } from "../../policies/evaluation/waiver-index";
import { Glob } from "../../policies/model/glob";
import { sortedSetFields } from "../../policies/rules/sorted-set-fields";
import { NOW, runPack, urnOf } from "../support/pack";

const wildcard = {
  type: "azure-native:dns:RecordSet",
  name: "*.apps",
  inputs: { aRecords: [{ ipv4Address: "203.0.113.2" }, { ipv4Address: "203.0.113.1" }] },
};
const waive = (...waivers: object[]) =>
  runPack(sortedSetFields, wildcard, {
    options: { waivers: waivers.map((waiver) => ({ resource: "*", reason: "Accepted.", ...waiver })) },
  });
const today = NOW.toISOString().slice(0, 10);

test.each([
  { resource: "*::\\*.apps" },
  { resource: "urn:pulumi:dev::*:dns:*" },
  { resource: urnOf(wildcard).replace("*", "\\*") },
  { path: "aRecords" },
  { path: "*" },
  { kind: "unsorted" },
  { expires: today },
])("%j covers the finding", async (waiver) => expect((await waive(waiver)).found).toEqual([]));

test.each([
  { resource: "*::\\*" },
  { resource: "*:prod::*" },
  { path: "aRecord" },
  { path: "aRecords[0]" },
  { kind: "rule-failed" },
])("%j does not", async (waiver) => expect((await waive(waiver)).found).toEqual(["*.apps unsorted aRecords"]));

test("past its date the finding returns with the last date, unless another waiver holds", async () => {
  const expired = [{ expires: "2026-03-01" }, { expires: "2025-01-01" }];
  expect((await waive(...expired)).messages).toEqual([expect.stringMatching(/\nIts waiver expired on 2026-03-01\.$/)]);
  expect((await waive(...expired, {})).found).toEqual([]);
});

test("the index finds what trying every glob finds", () => {
  const text = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 6 });
  fc.assert(
    fc.property(fc.array(text("abcd", "ab", "::", "*")), text("abcd", "ab", "::"), (patterns, urn) => {
      const found = new GlobIndex(patterns, (pattern) => pattern).matching(urn);
      expect(found.sort()).toEqual(patterns.filter((pattern) => new Glob(pattern).matches(urn)).sort());
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each(["urn:pulumi:dev::p::t::web-#.", "*::web-#.", "urn:pulumi:dev::*web-#.*"])(
  "of ten thousand waivers like %s, a look-up tries only a few",
  (template) => {
    const patterns = Array.from({ length: 10_000 }, (_, at) => template.replace("#", String(at)));
    const index = new GlobIndex(patterns, (pattern) => pattern);
    const tries = jest.spyOn(Glob.prototype, "matches");
    expect(index.matching("urn:pulumi:dev::p::t::web-4711.")).toEqual([patterns[4711]]);
    expect(tries.mock.calls.length).toBeLessThan(100);
    tries.mockRestore();
  },
);

test.each([
  ["paths", (at: number) => ({ path: `rules[${at}]` })],
  ["faults", (at: number) => ({ path: "rules[*]", fault: String(at) })],
])("a finding is not tried against every waiver of its resource: %s", (_, narrowing) => {
  let reads = 0;
  const counting = { get: (waiver: any, key: any) => (reads++, waiver[key]) };
  const places = [...Array(500).keys()];
  const waivers = places.map((at) => new Proxy({ resource: "urn", reason: "Ours.", ...narrowing(at) }, counting));
  const lookUp = new WaiverIndex(waivers).lookUpFor("urn");
  for (const at of places) {
    const identity = () => ({ byName: String(at) });
    expect(lookUp({ kind: "unsorted", path: ["rules", at] } as any, undefined, identity)).toHaveLength(1);
  }
  expect(reads).toBeLessThan(20 * places.length);
});
