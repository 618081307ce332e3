import { sortedSetFields } from "../../policies/rules/sorted-set-fields";
import { runPack, secret, type TestResource, unknown } from "../support/pack";

const of =
  (type: string) =>
  (inputs: object, rest: Partial<TestResource> = {}): TestResource => ({ type, inputs, ...rest });
const ns = of("azure:dns/nsRecord:NsRecord");
const set = of("azure-native:dns:RecordSet");
const a = (...addresses: unknown[]) => ({ aRecords: addresses.map((ipv4Address) => ({ ipv4Address })) });
const found = async (resource: TestResource, options = {}) =>
  (await runPack(sortedSetFields, resource, { options })).found;

/** Two members of each list, in order. */
const IN_ORDER: [string, object, object][] = [
  ["aRecords", { ipv4Address: "10.0.0.10" }, { ipv4Address: "10.0.0.9" }],
  ["aaaaRecords", { ipv6Address: "2001:db8::1" }, { ipv6Address: "2001:db8::2" }],
  ["caaRecords", { flags: 128, tag: "iodef", value: "z" }, { flags: 0, tag: "issue", value: "a" }],
  ["dsRecords", { keyTag: 1, digest: { value: "a" } }, { keyTag: 1, digest: { value: "b" } }],
  ["mxRecords", { preference: 5, exchange: "z" }, { preference: 10, exchange: "a" }],
  ["naptrRecords", { order: 1, preference: 9 }, { order: 2, preference: 1 }],
  ["nsRecords", { nsdname: "Z." }, { nsdname: "a." }],
  ["ptrRecords", { ptrdname: "a" }, { ptrdname: "b" }],
  ["srvRecords", { priority: 1, target: "a", weight: 90 }, { priority: 1, target: "b", weight: 10 }],
  ["tlsaRecords", { usage: 2, selector: 1 }, { usage: 3, selector: 0 }],
  ["txtRecords", { value: ["a", "z"] }, { value: ["b", "a"] }],
];

test.each(IN_ORDER)("judges %s", async (list, first, second) => {
  expect(await found(set({ [list]: [first, second] }))).toEqual([]);
  expect(await found(set({ [list]: [second, first] }))).toEqual([`unsorted ${list}`]);
  expect(await found(set({ [list]: [first, first, second] }))).toEqual([`repeated-member ${list}`]);
});

test.each<[string, TestResource]>([
  ["sorted name servers", ns({ records: ["a.", "b."] })],
  ["an unknown list", ns({ records: unknown })],
  ["an unknown member", ns({ records: ["b.", unknown, "a."] })],
  ["an unknown key", set(a(unknown, "10.0.0.1"))],
  ["a null member", ns({ records: ["b.", null, "a."] })],
  ["members of the wrong shape", ns({ records: [{ n: "b." }, { n: "a." }] })],
  ["keys of mixed types", set(a("b", 1))],
  ["a string for a list", ns({ records: "b,a" })],
  ["an ignored list", set(a("b", "a"), { ignoreChanges: ["aRecords"] })],
  ["a partly ignored list", set(a("b", "a"), { ignoreChanges: ["aRecords[0].ipv4Address"] })],
  ["the pieces of a TXT value", set({ txtRecords: [{ value: ["z", "a", "a"] }] })],
  ["a set of the classic provider", of("azure:dns/aRecord:ARecord")({ records: ["b", "a", "a"] })],
])("passes %s", async (_, resource) => {
  expect(await found(resource)).toEqual([]);
});

test.each<[string, TestResource, string[]]>([
  ["classic name servers", ns({ records: ["b.", "a."] }), ["unsorted records"]],
  ["both faults", ns({ records: ["a.", "b.", "a."] }), ["repeated-member records", "unsorted records"]],
  ["a secret list", ns({ records: secret(["b.", "a."]) }), ["unsorted records"]],
  ["a list beside an unknown one", set({ ...a("b", "a"), nsRecords: unknown }), ["unsorted aRecords"]],
  ["a private set", of("azure-native:privatedns:PrivateRecordSet")(a("b", "a")), ["unsorted aRecords"]],
  ["a local package", of("azure-native_dns_v20180501:dns:RecordSet")(a("b", "a")), ["unsorted aRecords"]],
])("reports %s", async (_, resource, expected) => {
  expect(await found(resource)).toEqual(expected);
});

test("names the key fields and no value", async () => {
  const mxRecords = [{ preference: 2, exchange: "hidden" }, { preference: 1 }];
  expect((await runPack(sortedSetFields, set({ mxRecords }))).messages).toEqual([
    "[unsorted] mxRecords: This list is not sorted. Its order means nothing to Azure, but the provider compares it by position, so Pulumi updates the resource whenever the order changes.\n" +
      "Sort the list by `preference`, then `exchange`. Compare numbers by value and strings by character code, and do not reorder anything inside an item.",
  ]);
});

test.each<[string, TestResource]>([
  ["a moved token", of("azure-native:network:RecordSet")(a("b", "a"), { version: "2.92.3" })],
  ["an explicit module", of("azure-native:network/v20180501:RecordSet")(a("b", "a"), { version: "2.92.3" })],
  ["a moved private set", of("azure-native:network:PrivateRecordSet")(a("b", "a"), { version: "1.104.0" })],
])("follows %s", async (_, resource) => {
  expect(await found(resource)).toEqual(["unsorted aRecords"]);
});

describe("lists that the provider reads back sorted", () => {
  test("passes the replicas of a registry, which Pulumi's provider does not sort", async () => {
    const registry = of("azure:containerservice/registry:Registry");
    expect(await found(registry({ georeplications: [{ location: "westus" }, { location: "eastus" }] }))).toEqual([]);
  });

  test("orders the rules of a batch by their number", async () => {
    const ruleSet = of("azure:cdn/frontdoorBatchRuleSet:FrontdoorBatchRuleSet");
    const { messages } = await runPack(sortedSetFields, ruleSet({ rules: [{ order: 10 }, { order: 9 }] }));
    expect(messages).toEqual([expect.stringMatching(/^\[unsorted\] rules: .* the provider refuses it/)]);
  });
});

test("leaves a list alone whose change replaces the resource, even on request", async () => {
  const adminSshKeys = [{ username: "b" }, { username: "a" }];
  const machine = of("azure:compute/linuxVirtualMachine:LinuxVirtualMachine")({ adminSshKeys });
  const options = { includeProviderSets: true, fields: [{ type: "*", path: "adminSshKeys" }] };
  const result = await runPack(sortedSetFields, machine, { options, level: "remediate" });
  expect(result.found).toEqual([]);
  expect(result.inputs.it).toEqual({ adminSshKeys });
});

describe("includeProviderSets", () => {
  const options = { includeProviderSets: true };
  const vnet = of("azure:network/virtualNetwork:VirtualNetwork");

  test.each<[string, TestResource, string[]]>([
    ["strings", of("azure:dns/aRecord:ARecord")({ records: ["b", "a"] }), ["unsorted records"]],
    ["objects, by name", vnet({ subnets: [{ name: "b" }, { name: "a" }] }), ["unsorted subnets"]],
    [
      "objects with an unknown field",
      vnet({ subnets: [{ name: "b", securityGroup: unknown }, { name: "a" }] }),
      ["unsorted subnets"],
    ],
    ["objects that may differ", vnet({ subnets: [1, 2].map(() => ({ name: "a", securityGroup: unknown })) }), []],
    ["no list inside a set", vnet({ subnets: [{ name: "a", addressPrefixes: ["b", "a", "a"] }] }), []],
    ["no list beside a set", vnet({ dnsServers: ["b", "a"] }), []],
  ])("judges %s", async (_, resource, expected) => {
    expect(await found(resource, options)).toEqual(expected);
  });

  test("sorts a set inside a set, and then drops what has become equal", async () => {
    const rule = (name: string, ...sourcePortRanges: string[]) => ({ name, sourcePortRanges });
    const group = of("azure:network/networkSecurityGroup:NetworkSecurityGroup")({
      securityRules: [rule("b", "2", "1", "1"), rule("a"), rule("b", "1", "2")],
    });
    const result = await runPack(sortedSetFields, group, { options, level: "remediate" });
    expect(result.found).toEqual([]);
    expect(result.inputs.it).toEqual({ securityRules: [rule("a"), rule("b", "1", "2")] });
  });
});

describe("fields", () => {
  const thing = of("acme:index:Thing");
  const field = (path: string, keys?: string[], type = "ACME:*") => ({ fields: [{ type, path, keys }] });

  test.each<[string, TestResource, object, string[]]>([
    ["numbers by value", thing({ ports: [9, 10] }), field("ports"), []],
    ["numbers", thing({ ports: [10, 9] }), field("ports"), ["unsorted ports"]],
    ["nested lists", thing({ rules: [{ to: [1] }, { to: [2, 1] }] }), field("rules[*].to"), ["unsorted rules[1].to"]],
    [
      "objects by keys",
      thing({
        rules: [
          { a: 1, b: 2 },
          { a: 2, b: 1 },
        ],
      }),
      field("rules", ["b"]),
      ["unsorted rules"],
    ],
    [
      "objects by every field",
      thing({
        rules: [
          { b: 1, a: 2 },
          { b: 2, a: 1 },
        ],
      }),
      field("rules"),
      ["unsorted rules"],
    ],
    ["no other type", thing({ ports: [2, 1] }), field("ports", undefined, "other:*"), []],
    ["a known list once", set(a("b", "a")), field("aRecords", undefined, "*"), ["unsorted aRecords"]],
    ["a known list by its own keys", set({ mxRecords: IN_ORDER[4]!.slice(1) }), field("mxRecords", undefined, "*"), []],
    [
      "a list whose order has meaning",
      of("azure:network/virtualNetwork:VirtualNetwork")({ dnsServers: ["b", "a"] }),
      field("dnsServers", undefined, "azure:*"),
      ["unsorted dnsServers"],
    ],
    [
      "a local package by its default token",
      of("azure-native_web_v20240401:web:WebApp")({ names: ["b", "a"] }),
      field("names", undefined, "azure-native:web:WebApp"),
      ["unsorted names"],
    ],
    [
      "a known list by the team's keys",
      set({
        mxRecords: [
          { preference: 2, exchange: "a" },
          { preference: 1, exchange: "b" },
        ],
      }),
      field("mxRecords", ["exchange"], "*"),
      [],
    ],
  ])("judges %s", async (_, resource, options, expected) => {
    expect(await found(resource, options)).toEqual(expected);
  });

  test("shows no key of a secret map", async () => {
    expect(await found(thing({ groups: secret({ hidden: [2, 1] }) }), field("groups.*"))).toEqual(["unsorted groups"]);
  });

  test.each([
    [field("ports[*]"), "fields[0].path must name the list, without the last [*]."],
    [field("a["), "fields[0].path must be a property path"],
    [field("a", []), "fields[0].keys must name a field, or be left out."],
    [field("a", ["b[*]"]), "fields[0].keys[0] must name one field, without a wildcard."],
    [{ fields: [{ type: "*", path: "a", key: ["b"] }] }, 'Did you mean "keys"?'],
  ])("refuses %j", async (options, message) => {
    await expect(found(thing({ ports: [] }), options)).rejects.toThrow(message);
  });
});

describe("at level remediate", () => {
  const remediate = (resource: TestResource) => runPack(sortedSetFields, resource, { level: "remediate" });

  test.each([
    ["sorts and drops repeats", ["b", "a", "b"], ["a", "b"]],
    ["keeps a secret list", secret(["b", "a"]), secret(["a", "b"])],
    ["keeps a secret member", [secret("b"), "a"], ["a", secret("b")]],
    ["keeps the secret one of two equals", ["a", secret("a")], [secret("a")]],
  ])("%s", async (_, given, records) => {
    const result = await remediate(ns({ ttl: 300, records: given }));
    expect(result.found).toEqual([]);
    expect(result.inputs.it).toEqual({ ttl: 300, records });
  });

  test("keeps the pieces of each TXT value in order", async () => {
    const [first, second] = [{ value: ["b", "a", "a"] }, { value: ["z", "a"] }];
    expect((await remediate(set({ txtRecords: [second, first] }))).inputs.it).toEqual({ txtRecords: [first, second] });
  });
});

test("another provider's list is reported and not remediated, since sorting it might replace the resource", async () => {
  const resource = { type: "gcp:dns/recordSet:RecordSet", inputs: { rrdatas: ["b", "a"] } };
  const options = { fields: [{ type: "gcp:dns/*", path: "rrdatas" }] };
  const { found, inputs } = await runPack(sortedSetFields, resource, { options, level: "remediate" });
  expect(found).toEqual(["unsorted rrdatas"]);
  expect(inputs.it).toEqual(resource.inputs);
});
