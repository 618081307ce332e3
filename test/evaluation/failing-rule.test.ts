import { defineRule, type Rule } from "../../policies/rules/rule";
import { recordsOverRecord } from "../../policies/rules/records-over-record";
import { headOf, runPack, secret } from "../support/pack";

const fail = (value: unknown): never => {
  throw new TypeError(`Cannot use ${String(value)}\n    at leak (/hunter2.js:1:1)`);
};
const base = { ...recordsOverRecord, name: "broken", check: undefined };
const ns = (name: string) => ({
  type: "azure:dns/nsRecord:NsRecord",
  name,
  version: "1.12.0",
  inputs: { record: [{ nsdname: "a." }], key: secret("hunter2"), name },
});
const failsOnWest = (resource: any) => (resource.get("name") === "west" ? fail(resource.get("key")) : []);

test.each<[string, Rule]>([
  ["the resource pass", defineRule({ ...base, check: failsOnWest })],
  ["the stack pass", defineRule({ ...base, stack: { keep: () => ["key", "name"], check: failsOnWest } })],
])("a rule that throws in %s is reported on that resource, and the others still run", async (_, broken) => {
  const { found, messages } = await runPack([broken, recordsOverRecord], [ns("west"), ns("east")]);
  expect(found.sort()).toEqual(["east deprecated-record record", "west deprecated-record record", "west rule-failed"]);
  expect(messages.join()).toMatch(/The rule broken failed on west \(TypeError at failing-rule\.test\.ts:\d+:\d+\)/);
  expect(messages.join()).not.toContain("hunter2");
});

test.each<[string, Rule["stack"]]>([
  ["naming its inputs", { keep: fail, check: () => [] }],
  ["working out a digest", { keep: () => [], derives: [failsOnWest], check: (each) => each.derive(failsOnWest) }],
])("a stack rule that throws while %s fails under its own name, whichever rule records", async (_, stack) => {
  const finding = { kind: "seen", consequence: "diffs", path: [], problem: "Seen.", advice: "None." } as const;
  const sound: Rule = {
    ...base,
    name: "sound",
    stack: { keep: () => ["name"], check: (each) => (each.get("name") === "west" ? [finding] : []) },
  };
  const broken: Rule = { ...base, stack };
  for (const rules of [
    [sound, broken],
    [broken, sound],
  ]) {
    const { violations } = await runPack(rules, ns("west"));
    expect(violations.map(({ policy, message }) => `${policy} ${headOf(message)}`).sort()).toEqual([
      "broken rule-failed",
      "sound seen",
    ]);
  }
});

test("a rule that throws when asked about a type still gives its verdict", async () => {
  const { found } = await runPack(defineRule({ ...recordsOverRecord, concerns: fail }), ns("it"));
  expect(found).toEqual(["deprecated-record record"]);
});

test("a rule that throws after a fixable finding changes nothing", async () => {
  const broken = defineRule({
    ...base,
    *check(...args) {
      yield* recordsOverRecord.check!(...args);
      fail("late");
    },
  });
  const { found, inputs } = await runPack(broken, ns("it"), { level: "remediate" });
  expect(found).toEqual(["deprecated-record record", "rule-failed"]);
  expect(inputs.it).toEqual(ns("it").inputs);
});

test("the failure can be waived", async () => {
  const options = { waivers: [{ resource: "*::west", kind: "rule-failed", reason: "Reported." }] };
  expect((await runPack(defineRule({ ...base, check: failsOnWest }), ns("west"), { options })).found).toEqual([]);
});
