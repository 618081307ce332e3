import { rules } from "../../policies/rules";
import { runPack, secret, type TestResource, unknown } from "../support/pack";
import { arm, byDefault, classicDeployment, deployment, generic, nested } from "../support/versions";
import { auditOf } from "./in-process";

/** What a preview of `later` reports under the baseline of `recorded`. */
async function afterBaseline(recorded: TestResource[], later: TestResource[], config = {}, hideMarks = false) {
  const { baseline } = auditOf(recorded, config);
  expect(baseline).not.toEqual(config);
  const runs = rules.map((rule) => runPack(rule, later, { options: baseline[rule.name], hideMarks }));
  return (await Promise.all(runs)).flatMap(({ found }) => found);
}

const FLOOR = { "allowed-api-versions": { minimum: "2023-01-01" } };
const account = (version: unknown) => [generic("Microsoft.Storage/storageAccounts", version)];

const database = (name: unknown, version = "2014-04-01") => arm("Microsoft.Sql/servers/databases", version, { name });
const correct = arm("Microsoft.Storage/storageAccounts", "2024-01-01", { name: "files" });

const databases = (...names: unknown[]) => [deployment(names.map((name) => database(name)))];
const mixed = (...names: string[]) => [
  deployment([...names.map((name) => database(name, "2021-11-01")), database("new", "2023-08-01")]),
];

const network = (...children: string[]): TestResource[] => [
  {
    type: "azure-native:network:VirtualNetwork",
    name: "hub",
    inputs: { resourceGroupName: "rg", virtualNetworkName: "hub", subnets: [] },
  },
  ...children.map((name) => ({
    type: "azure-native:network:Subnet",
    name,
    inputs: { resourceGroupName: "rg", virtualNetworkName: "hub", subnetName: name },
  })),
];

const firewall = (...ranges: unknown[]): TestResource[] => [
  {
    type: "azure-native:storage:StorageAccount",
    inputs: { networkRuleSet: { ipRules: ranges.map((iPAddressOrRange) => ({ iPAddressOrRange })) } },
  },
];

const pools = (...names: string[]): TestResource[] => [
  {
    type: "azure-native:containerservice:ManagedCluster",
    inputs: { agentPoolProfiles: names.map((name) => ({ name, enableAutoScaling: name !== "fixed", count: 2 })) },
  },
];

const ignoring = (...ignoreChanges: string[]) => [{ ...byDefault("dns:Zone", "3.28.0"), ignoreChanges }];

describe.each([false, true])("with marks hidden: %s", (hideMarks) => {
  test.each<[string, TestResource[], TestResource[], number, object?]>([
    ["a new subnet", network("b"), network("a", "b"), 1],
    ["another subnet", network("a"), network("b"), 1],
    ["one subnet fewer", network("a", "b"), network("b"), 0],
    ["the same pin", account("2022-09-01"), account("2022-09-01"), 0, FLOOR],
    ["an older pin", account("2022-09-01"), account("2016-01-01"), 1, FLOOR],
    ["a correct address first", firewall("203.0.113.7/32"), firewall("203.0.113.1", "203.0.113.7/32"), 0],
    ["another faulty address", firewall("203.0.113.7/32"), firewall("203.0.113.8/32"), 1],
    ["a second secret address", firewall(secret("203.0.113.7/32")), firewall(secret("203.0.113.7/32"), "10.0.0.1"), 1],
    ["a correct pool first", pools("apps"), pools("fixed", "apps"), 0],
    ["another faulty pool", pools("apps"), pools("jobs"), 1],
    ["a secret and a plain name swapped", databases("a", secret("b")), databases(secret("b"), "a"), 0],
    ["a plain name before a secret one", databases(secret("b")), databases("a", secret("b")), 1],
    ["two older pins swapped", mixed("a", "b"), mixed("b", "a"), 0],
    [
      "another type at the same preview",
      account("2020-08-01-preview"),
      [generic("Microsoft.Sql/servers", "2020-08-01-preview")],
      1,
    ],
    ["another malformed path", ignoring("a["), ignoring("b[", "a["), 1],
    ["a path below a recorded one", ignoring("nothing"), ignoring("nothing", "nothing.else"), 1],
  ])("%s", async (_, ...[recorded, later, count, config]) => {
    expect(await afterBaseline(recorded, later, config, hideMarks)).toHaveLength(count);
  });

  describe.each<[string, (resources: unknown[]) => TestResource]>([
    ["an object", deployment],
    ["text", (resources) => classicDeployment(JSON.stringify({ resources }))],
    ["a nested template", (resources) => deployment([nested(resources)])],
  ])("a template as %s", (_, template) => {
    test.each<[string, unknown[], number]>([
      ["a correct resource first", [correct, database("orders")], 0],
      ["another faulty resource in its place", [database("stock")], 1],
      ["another faulty resource first", [database("stock"), database("orders")], 1],
      ["a copy", [database("orders"), database("orders")], 1],
      ["another faulty version", [database("orders", "2017-03-01-preview")], 1],
    ])("with %s", async (_, later, count) => {
      expect(await afterBaseline([template([database("orders")])], [template(later)], {}, hideMarks)).toHaveLength(
        count,
      );
    });
  });
});

test("a name that is unknown in the preview may be the recorded one, but not at another version", async () => {
  const recorded = [deployment([database("orders")])];
  expect(await afterBaseline(recorded, [deployment([database(unknown)])])).toEqual([]);
  expect(await afterBaseline(recorded, [deployment([database(unknown, "2017-03-01-preview")])])).toHaveLength(1);
});

describe("a secret", () => {
  const secretTemplate = (...resources: unknown[]) => [classicDeployment(secret(JSON.stringify({ resources })))];

  test.each<[string, TestResource[], TestResource[]]>([
    ["version", account(secret("2020-08-01-preview")), account(secret("2018-03-01-preview"))],
    ["template", secretTemplate(database("orders")), secretTemplate(database("stock"))],
    ["name", [deployment([database(secret("orders"))])], [deployment([database(secret("stock"))])]],
    ["address", firewall(secret("203.0.113.7/32")), firewall(secret("203.0.113.8/32"))],
  ])("leaves no trace in the baseline: a %s", (_, one, other) => {
    for (const config of [{}, { all: "mandatory" }]) {
      expect(auditOf(one, config).baseline).toEqual(auditOf(other, config).baseline);
      expect(auditOf(one, config).baseline).not.toEqual(config);
    }
  });

  test("in a template is waived wherever it stands, and only once", async () => {
    const recorded = secretTemplate(database("orders"));
    expect(await afterBaseline(recorded, secretTemplate(correct, database("orders")))).toEqual([]);
    expect(await afterBaseline(recorded, secretTemplate(database("a"), database("orders")))).toHaveLength(1);
  });
});

test("a new baseline adds a waiver for the new subnet alone", () => {
  const { baseline } = auditOf(network("a", "b"), auditOf(network("b")).baseline);
  expect(baseline["single-owner"].waivers.map(({ about }: any) => about.split("::").at(-1))).toEqual(["b", "a"]);
});

test.each([
  ["2026-12-01", "2027-01-28"],
  ["2027-02-20", "2027-02-20"],
  ["2027-02-27", undefined],
])("on %s, the waiver for a retirement on 2027-02-27 ends on %s", (today, expires) => {
  const vaults = [generic("Microsoft.KeyVault/vaults", "2023-07-01"), byDefault("keyvault:Vault", null, "2024-11-01")];
  const { baseline } = auditOf(vaults, {}, new Date(`${today}T12:00:00Z`));
  const waivers = [...baseline["allowed-api-versions"].waivers, ...baseline["upgrade-ready"].waivers];
  expect(waivers.map((waiver) => waiver.expires)).toEqual([expires, expires]);
});

describe("stored baselines keep their meaning", () => {
  const stack = [...network("a"), deployment([database("orders")]), ...pools("apps"), ...firewall("203.0.113.7/32")];
  const reported = (resources: TestResource[], config: object) =>
    auditOf(resources, config).findings.filter(({ status }) => status !== "waived");

  test.each(["without-faults", "with-faults"])("%s", (name) => {
    expect(reported(stack, {})).toHaveLength(4);
    expect(reported(stack, require(`./stored-baselines/${name}.json`))).toEqual([]);
  });

  test("a waiver without `about` covers every child", () => {
    expect(reported(network("a", "b"), require("./stored-baselines/without-faults.json"))).toEqual([]);
  });
});

describe("an input that `replaceOnChanges` names", () => {
  const servers = (...replaceOnChanges: string[]) => [
    { type: "azure:dns/nsRecord:NsRecord", inputs: { records: ["b", "a"] }, replaceOnChanges },
  ];
  const config = { "sorted-set-fields": "remediate" };

  test.each(["records", "*", "records[0]"])("is not counted as remediated, and gets a waiver: %s", (path) => {
    const { findings, baseline } = auditOf(servers(path), config);
    const problem = expect.stringContaining("replaceOnChanges");
    expect(findings).toMatchObject([{ status: "mandatory", consequence: "replaces", problem }]);
    expect(auditOf(servers(path), baseline).findings).toMatchObject([{ status: "waived" }]);
  });

  test("is warned of before remediation is switched on", () => {
    expect(auditOf(servers("records")).findings[0]?.problem).toContain("replaceOnChanges");
  });

  test("leaves other inputs to be remediated", () => {
    expect(auditOf(servers("tags"), config).findings).toMatchObject([{ status: "remediated" }]);
  });
});
