import { recordsOverRecord } from "../../policies/rules/records-over-record";
import { runPack, secret, type TestResource, unknown } from "../support/pack";

const ns = (inputs: object, rest: Partial<TestResource> = {}): TestResource => ({
  type: "azure:dns/nsRecord:NsRecord",
  version: "1.12.0",
  inputs: { ttl: 300, ...inputs },
  ...rest,
});
const record = [{ nsdname: "b.example." }, { nsdname: "a.example." }];

test.each<[string, TestResource]>([
  ["records", ns({ records: ["a.example."] })],
  ["a null record", ns({ record: null })],
  ["an ignored record", ns({ record }, { ignoreChanges: ["record"] })],
  ["a CNAME", { type: "azure:dns/cNameRecord:CNameRecord", inputs: { record: "example.net" } }],
  ["a private CNAME", { type: "azure:privatedns/cnameRecord:CnameRecord", inputs: { record: "example.net" } }],
  ["another provider's type", { type: "other:dns/nsRecord:NsRecord", inputs: { record } }],
])("passes %s", async (_, resource) => {
  expect((await runPack(recordsOverRecord, resource)).found).toEqual([]);
});

test.each<[string, TestResource]>([
  ["a literal list", ns({ record })],
  ["an unknown list", ns({ record: unknown })],
  ["a secret list", ns({ record: secret(record) })],
  ["no provider version", ns({ record }, { version: null })],
  ["a sibling type", { type: "azure:privatedns/mxRecord:MxRecord", inputs: { record: [] } }],
])("reports %s", async (_, resource) => {
  expect((await runPack(recordsOverRecord, resource)).found).toEqual(["deprecated-record record"]);
});

test("says what to write, and asks for an upgrade only where records does not work", async () => {
  expect((await runPack(recordsOverRecord, ns({ record }))).messages).toEqual([
    "[deprecated-record] record: `record` is deprecated. The provider reads it back in a shuffled order, so Pulumi keeps updating the record set, even if you sort the list.\n" +
      "Write `records` instead: a sorted list of plain strings, one for each `nsdname`.",
  ]);
  const old = await runPack(recordsOverRecord, ns({ record }, { version: "1.0.0" }));
  expect(old.messages[0]).toContain("Upgrade the azure provider to 1.1.0");
});

describe("at level remediate", () => {
  const remediate = (resource: TestResource) => runPack(recordsOverRecord, resource, { level: "remediate" });

  test.each([
    ["sorts and drops repeats", [...record, ...record], ["a.example.", "b.example."]],
    ["leaves an unknown list for the update to sort", unknown, unknown],
    ["keeps a secret list that is unknown", secret(unknown), secret(unknown)],
    ["keeps unknown names in place", [record[0], { nsdname: unknown }, unknown], ["b.example.", unknown, unknown]],
    ["keeps a secret list", secret(record), secret(["a.example.", "b.example."])],
    ["keeps a secret member", [secret(record[0]), record[1]], ["a.example.", secret("b.example.")]],
    ["keeps a secret field", [{ nsdname: secret("b.example.") }, record[1]], ["a.example.", secret("b.example.")]],
  ])("converts and %s", async (_, given, records) => {
    const { found, inputs } = await remediate(ns({ record: given }));
    expect(found).toEqual([]);
    expect(inputs.it).toEqual({ ttl: 300, records });
  });

  test.each<[string, TestResource]>([
    ["a provider whose records does not work", ns({ record }, { version: "1.0.0" })],
    ["a provider of unknown version", ns({ record }, { version: null })],
    ["a member without a name", ns({ record: [{}] })],
    ["both inputs", ns({ record, records: ["c.example."] })],
    ["an ignored successor", ns({ record }, { ignoreChanges: ["records"] })],
  ])("only reports %s", async (_, resource) => {
    const { found, inputs } = await remediate(resource);
    expect(found).toEqual(["deprecated-record record"]);
    expect(inputs.it).toEqual(resource.inputs);
  });
});
