import { diagnose } from "../../cli/explain/causes";
import { changesIn } from "../../cli/explain/changes";
import { comparisonOf, settingOf } from "../../cli/explain/comparison";
import type { PlannedResource } from "../../cli/explain/read-plan";
import { PathTree } from "../../policies/model/path-tree";

const KEYS = Array.from({ length: 200 }, (_, at) => `key${at}`);
const settings = (value: string) => Object.fromEntries(KEYS.map((key) => [key, value]));

function updateOf(before: object, after: object): PlannedResource {
  const type = "azure:appservice/linuxWebApp:LinuxWebApp";
  const urn = `urn:pulumi:dev::shop::${type}::app`;
  const [oldState, state] = [before, after].map((appSettings) => ({ urn, type, inputs: { appSettings } }));
  const detailedDiff = Object.fromEntries(KEYS.map((key) => [`appSettings.${key}`, { kind: "update" }]));
  const step = { op: "update", urn, oldState, newState: state, detailedDiff };
  return { operation: "update", step, state: state!, imported: false, mismatchesImport: false };
}

test.each([
  ["secrets", settings("[secret]"), settings("[secret]"), "This is a secret"],
  ["defaults", settings("a"), { ...settings("b"), __defaults: KEYS }, "the provider's default takes the place"],
] as const)("explain does not go through all %s for each change", (marks, before, after, explanation) => {
  const plan: any = { steps: new Map(), providerVersions: new Map() };
  const comparison = comparisonOf(updateOf(before, after), settingOf(plan, [], new Date()));
  let reads = 0;
  const counted = new Proxy(comparison.next[marks], { get: (paths, key) => (reads++, Reflect.get(paths, key)) });
  const watched = { ...comparison, next: { ...comparison.next, [marks]: counted } };

  const explanations = changesIn(watched).map((change) => diagnose(change, watched).explanation);
  expect(explanations).toEqual(KEYS.map(() => expect.stringContaining(explanation)));
  expect(reads).toBeLessThan(10 * KEYS.length);
});

test.each([
  [["a"], { has: false, covers: false, overlaps: true }],
  [["a", 0], { has: true, covers: true, overlaps: true }],
  [["a", 0, "b"], { has: false, covers: true, overlaps: true }],
  [["a", 1], { has: false, covers: false, overlaps: false }],
])("a set of a[0] and the path %j", (path, expected) => {
  const set = PathTree.of([["a", 0]]);
  expect({ has: set.has(path), covers: set.covers(path), overlaps: set.overlaps(path) }).toEqual(expected);
});
