import { factsReport } from "../../cli/facts/build-report";
import { RETIRED_SERIES, retiredSeriesOf } from "../../policies/facts/vm-series";
import { passes } from "../../policies/facts/conditions";
import { readFact } from "../../policies/facts/read-facts";
import { factsOf, resolveType } from "../../policies/facts/store";
import { useScratch } from "../command/support";
import { factsOfKind } from "../support/facts";

test("every retirement in 2026 or 2027 records when its source was read", () => {
  const retirements = [
    ...factsOfKind("retired-value"),
    ...factsOfKind("retired-type"),
    ...factsOfKind("api-retirement"),
    ...RETIRED_SERIES,
  ].filter(({ on = "" }) => /^202[67]/.test(on));
  expect(retirements).not.toEqual([]);
  expect(retirements.filter(({ read }) => !read)).toEqual([]);
});

// The dates are taken from the facts, because a finding has no deadline where only support ends.
describe("a date that differs from Microsoft's list of December 2025", () => {
  test.each<[type: string, path: string, value: string | boolean, on: string]>([
    [
      "azure:containerservice/kubernetesClusterNodePool:KubernetesClusterNodePool",
      "osSku",
      "Windows2022",
      "2028-06-30",
    ],
    ["azure-native:containerservice:AgentPool", "osSKU", "Windows2022", "2028-06-30"],
    ["azure-native:containerservice:ManagedCluster", "agentPoolProfiles[*].osSKU", "Windows2022", "2028-06-30"],
    ["azure:appinsights/webTest:WebTest", "kind", "ping", "2028-09-30"],
    ["azure-native:applicationinsights:WebTest", "webTestKind", "ping", "2028-09-30"],
    ["azure:network/virtualNetworkGateway:VirtualNetworkGateway", "sku", "Standard", "2026-06-30"],
    ["azure-native:network:VirtualNetworkGateway", "sku.name", "HighPerformance", "2026-06-30"],
    ["azure:apimanagement/service:Service", "security.frontendTls10Enabled", true, "2025-10-31"],
    ["azure:network/applicationGateway:ApplicationGateway", "wafConfiguration.enabled", true, "2027-03-15"],
    ["azure-native:network:ApplicationGateway", "webApplicationFirewallConfiguration.enabled", true, "2027-03-15"],
    ["azure:storage/account:Account", "accountKind", "Storage", "2026-10-13"],
    ["azure-native:storage:StorageAccount", "kind", "BlobStorage", "2026-10-13"],
    ["azure-native:cognitiveservices:Account", "kind", "MetricsAdvisor", "2026-05-18"],
    ["azure:mysql/flexibleServer:FlexibleServer", "version", "5.7", "2026-07-31"],
    ["azure-native:dbforpostgresql:Server", "version", "11", "2026-07-31"],
  ])("%s with %s %s has %s", (type, path, value, on) => {
    const facts = factsOf("retired-value", resolveType(type));
    expect(facts.filter((fact) => fact.path === path && passes(value, fact.value))).toMatchObject([{ on }]);
  });

  test("the API keys of Application Insights have 2027-03-31", () => {
    expect(factsOf("retired-type", resolveType("azure:appinsights/apiKey:ApiKey"))).toMatchObject([
      { on: "2027-03-31" },
    ]);
  });
});

test.each([
  ["Standard_NC24rs_v3", "2025-09-30"],
  ["Standard_NV12hs_v3", "2026-09-30"],
  ["Standard_NV4ahs_v4", "2026-09-30"],
])("%s retires with its series on %s", (size, on) => {
  expect(retiredSeriesOf(size)).toMatchObject({ on });
});

describe("the day on which a source was read", () => {
  const scratch = useScratch();
  const type = "azure-native:storage:StorageAccount";
  const written = {
    kind: "retired-value",
    types: [type],
    path: "kind",
    value: { equals: "a" },
    advice: "b",
    source: "c",
  };
  const teamFacts = (more: object) => readFact({ ...written, ...more }, ["retired-value"], ["facts", 0]);

  test.each([undefined, "2026-11-02"])("may be %s in a team's fact", (read) => {
    const own = factsReport(type, teamFacts({ read })).facts.filter(({ source }) => source === "c");
    expect(own.map((statement) => statement.read)).toEqual([read]);
  });

  test("must be a day of the calendar", () => {
    expect(() => teamFacts({ read: "2026-02-30" })).toThrow("facts[0].read");
  });

  test("follows the source in the text of `facts`", () => {
    const facts = [written, { ...written, value: { equals: "d" }, read: "2026-11-02" }];
    const { stdout } = scratch.run([
      "facts",
      type,
      "--config",
      scratch.write("c.json", { "no-deprecated": { facts } }),
    ]);
    expect(stdout).toContain("Source: c\n");
    expect(stdout).toContain("Source: c (read on 2026-11-02)\n");
  });
});
