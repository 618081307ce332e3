import * as pulumi from "@pulumi/pulumi";
import type { ExplainReport } from "../../cli/explain/report";
import { whileAzureHolds } from "../../tools/offline/stand-in-cloud";
import { add, addresses, NS_RECORD, RECORD_SET, useWorkspace } from "./support";

const ACCOUNT = "azure-native:storage:StorageAccount";
const NETWORK = "azure-native:network:VirtualNetwork";
const SITE = "azure-native:web:WebApp";
const CLUSTER = "azure-native:containerservice:ManagedCluster";
const APP = "azure-native:app:ContainerApp";
const QUEUE = "azure:servicebus/queue:Queue";
const ENDPOINT = "azure:network/trafficManagerExternalEndpoint:TrafficManagerExternalEndpoint";
const DOMAIN = "azure:appservice/staticSiteCustomDomain:StaticSiteCustomDomain";
const ROUTE53 = "aws:route53/record:Record";
const CONTAINER = "azure:storage/container:Container";
const HUB = "azure:eventhub/eventHub:EventHub";
const GATEWAY = "azure:network/virtualNetworkGateway:VirtualNetworkGateway";
const INSIGHTS = "azure:appinsights/insights:Insights";
const HUBS_ID = "/subscriptions/0/resourceGroups/app/providers/Microsoft.EventHub/namespaces/hubs";
const accountId = (name: string) =>
  `/subscriptions/0/resourceGroups/app/providers/Microsoft.Storage/storageAccounts/${name}`;
const PLAN_ID = "/subscriptions/0/resourceGroups/app/providers/Microsoft.Web/serverfarms/plan";

/** A name, a type, two sets of inputs, and each change as `path cause`, with whether sorting cures an order. */
type Case = [string, string, object, object, ...string[]];

const hosts = (...numbers: number[]) => ({ aRecords: addresses(...numbers) });
const servers = (...dnsServers: string[]) => ({ dhcpOptions: { dnsServers } });
const rule = (iPAddressOrRange: string) => ({ networkRuleSet: { ipRules: [{ iPAddressOrRange }] } });
const settings = (value: string) => ({ siteConfig: { appSettings: [{ name: "A", value }] } });
const traffic = (weight?: number) => ({ configuration: { ingress: { traffic: [{ label: "a", weight }] } } });
const weighted = (weight: number) => ({ weightedRoutingPolicies: [{ weight }] });
const stamped = (at: string | number) => ({ tags: { at: String(at) } });
const pool = (count: number, enableAutoScaling: boolean) => ({
  agentPoolProfiles: [{ name: "a", count, enableAutoScaling }],
});
const upgraded = (kubernetesVersion: string) => ({
  kubernetesVersion,
  autoUpgradeProfile: { upgradeChannel: "stable" },
});
const delegation = (...names: string[]) => ({ record: names.map((nsdname) => ({ nsdname })) });
const RECENTLY = new Date(Date.now() - (Date.now() % 60_000) - 7000);

// prettier-ignore
const edits: Case[] = [
  ["a set that the program shuffles", RECORD_SET, hosts(1, 2, 3), hosts(3, 1, 2), "aRecords order-only true"],
  ["a set that is sorted now", RECORD_SET, hosts(2, 1), hosts(1, 2), "aRecords order-only false"],
  ["a repeated member", RECORD_SET, hosts(1, 2), hosts(1, 2, 2), "aRecords order-only true"],
  ["the deprecated record", NS_RECORD, delegation("a", "b"), delegation("b", "a"), "record order-only false"],
  ["an order with meaning", NETWORK, servers("10.0.0.4", "10.0.0.5"), servers("10.0.0.5", "10.0.0.4"), "dhcpOptions.dnsServers real"],
  ["an order of unknown meaning", SITE, { unheardOf: ["a", "b"] }, { unheardOf: ["b", "a"] }, "unheardOf real"],
  ["a shuffle that hides a new member", RECORD_SET, hosts(1, 2, 3), hosts(2, 1, 4), "aRecords real"],
  ["a longer list", RECORD_SET, hosts(2, 3), hosts(1, 2, 3), "aRecords real"],
  ["another member", RECORD_SET, hosts(1, 2), hosts(1, 3), "aRecords[1].ipv4Address real"],
  ["two causes at once", RECORD_SET, { ...hosts(1, 2), ttl: 60 }, { ...hosts(2, 1), ttl: 300 }, "aRecords order-only true", "ttl real"],

  ["the case of an id", SITE, { serverFarmId: PLAN_ID }, { serverFarmId: PLAN_ID.toLowerCase() }, "serverFarmId spelling-only"],
  ["the case of an option", ACCOUNT, { sku: { name: "Standard_LRS" } }, { sku: { name: "standard_lrs" } }, "sku.name spelling-only"],
  ["a host's prefix", ACCOUNT, rule("203.0.113.1"), rule("203.0.113.1/32"), "networkRuleSet.ipRules[0].iPAddressOrRange spelling-only"],
  ["a wider prefix", ACCOUNT, rule("203.0.113.0"), rule("203.0.113.0/24"), "networkRuleSet.ipRules[0].iPAddressOrRange real"],
  ["an IPv6 address", RECORD_SET, { aaaaRecords: [{ ipv6Address: "2001:db8::1" }] }, { aaaaRecords: [{ ipv6Address: "2001:DB8:0:0:0:0:0:1" }] }, "aaaaRecords[0].ipv6Address spelling-only"],
  ["a final dot", RECORD_SET, { cnameRecord: { cname: "a.example.com" } }, { cnameRecord: { cname: "A.example.com." } }, "cnameRecord.cname spelling-only"],
  ["a duration", QUEUE, { lockDuration: "PT1M" }, { lockDuration: "PT60S" }, "lockDuration spelling-only"],
  ["months for minutes", QUEUE, { lockDuration: "PT1M" }, { lockDuration: "P1M" }, "lockDuration real"],
  ["the layout of JSON", "azure:policy/definition:Definition", { policyRule: '{"a":1,"b":2}' }, { policyRule: '{ "b": 2, "a": 1 }' }, "policyRule spelling-only"],
  ["the case of a tag", ACCOUNT, { tags: { "a.type": "Web" } }, { tags: { "a.type": "web" } }, 'tags["a.type"] real'],
  ["the case of a setting", SITE, settings(PLAN_ID), settings(PLAN_ID.toLowerCase()), "siteConfig.appSettings[0].value real"],
  ["the case of a path", SITE, { siteConfig: { healthCheckPath: "/Up" } }, { siteConfig: { healthCheckPath: "/up" } }, "siteConfig.healthCheckPath real"],

  ["zero for absent", APP, traffic(), traffic(0), "configuration.ingress.traffic[0].weight default-or-sentinel"],
  ["a sentinel for zero", ROUTE53, weighted(0), weighted(-1), "weightedRoutingPolicies[0].weight default-or-sentinel"],
  ["a weight that drops to zero", ROUTE53, weighted(5), weighted(0), "weightedRoutingPolicies[0].weight real"],
  ["a chosen weight that gives way to the default", ENDPOINT, { weight: 5 }, {}, "weight real"],
  ["false, where Azure's default may be true", ACCOUNT, {}, { allowSharedKeyAccess: false }, "allowSharedKeyAccess real"],
  ["an empty list, which deletes children", NETWORK, {}, { subnets: [] }, "subnets real"],

  ["an input that state lacks", DOMAIN, { domainName: "a" }, { domainName: "a", validationType: "cname-delegation" }, "validationType create-only"],
  ["an edit of such an input", DOMAIN, { validationType: "dns-txt-token" }, { validationType: "cname-delegation" }, "validationType real"],

  ["an account's id for its name", CONTAINER, { storageAccountName: "store" }, { storageAccountId: accountId("store") }, "storageAccountName renamed-input", "storageAccountId renamed-input"],
  ["the id of another account", CONTAINER, { storageAccountName: "app" }, { storageAccountId: accountId("store") }, "storageAccountName real", "storageAccountId real"],
  ["one id for two names", HUB, { namespaceName: "hubs" }, { resourceGroupName: undefined, namespaceId: HUBS_ID }, "namespaceName renamed-input", "resourceGroupName renamed-input", "namespaceId renamed-input"],
  ["a switch with a new name", GATEWAY, { enableBgp: true }, { bgpEnabled: true }, "bgpEnabled renamed-input", "enableBgp renamed-input"],
  ["a switch that is renamed and turned", GATEWAY, { enableBgp: true }, { bgpEnabled: false }, "bgpEnabled default-or-sentinel", "enableBgp real"],
  ["a switch with the opposite name", INSIGHTS, { localAuthenticationDisabled: true }, { localAuthenticationEnabled: false }, "localAuthenticationDisabled renamed-input", "localAuthenticationEnabled renamed-input"],
  ["a tag with a new name", ACCOUNT, { tags: { ownerName: "a" } }, { tags: { ownerId: "a" } }, "tags.ownerId real", "tags.ownerName real"],

  ["a new default version", ACCOUNT, { azureApiVersion: "2021-02-01" }, { kind: undefined }, "azureApiVersion api-version-only"],

  ["the clock", ACCOUNT, stamped("2026-01-05T10:11:12.345Z"), stamped("2026-01-06T08:09:10.678Z"), "tags.at clock"],
  ["the clock in seconds", ACCOUNT, stamped("run 2026-01-05T10:11:12Z"), stamped(`run ${RECENTLY.toISOString().slice(0, 19)}Z`), "tags.at clock"],
  ["the clock as a number", ACCOUNT, stamped(1767607872345), stamped(RECENTLY.getTime()), "tags.at clock"],
  ["another constant date", ACCOUNT, stamped("2030-01-01T00:00:00.000Z"), stamped("2031-12-31T23:59:59.999Z"), "tags.at real"],
  ["an expiry that moves by two years", ACCOUNT, stamped("2027-03-01T10:11:12.345Z"), stamped("2029-06-30T08:09:10.678Z"), "tags.at real"],
  ["an expiry that moves by a month", ACCOUNT, stamped("2027-03-01T10:11:12.345Z"), stamped("2027-04-01T10:11:12.345Z"), "tags.at real"],
  ["an expiry from the clock", ACCOUNT, stamped("2047-03-01T10:11:12.345Z"), stamped("2047-03-04T08:09:10.678Z"), "tags.at clock"],
  ["an edit beside the clock", ACCOUNT, stamped("v1 2026-01-05T10:11:12.345Z"), stamped("v2 2026-01-06T08:09:10.678Z"), "tags.at real"],

  ["an edited count", CLUSTER, pool(3, false), pool(5, false), "agentPoolProfiles[0].count real"],
  ["an autoscaled count from an earlier refresh", CLUSTER, pool(7, true), pool(3, true), "agentPoolProfiles[0].count externally-managed"],
  ["a version that Azure raised", CLUSTER, upgraded("1.30.10"), upgraded("1.30.9"), "kubernetesVersion externally-managed"],
  ["a version that the program raises", CLUSTER, upgraded("1.30.9"), upgraded("1.30.10"), "kubernetesVersion real"],
  ["a secret", ACCOUNT, { tags: pulumi.secret({ hush: "hush-1" }) }, { tags: pulumi.secret({ hush: "hush-2" }) }, "tags unknown-until-deploy"],
  ["an asset", "azure-native:storage:Blob", { source: new pulumi.asset.StringAsset("a") }, { source: new pulumi.asset.StringAsset("A") }, "source real"],
];

/** The program's inputs, which stay the same, and what Azure holds in their place. */
// prettier-ignore
const drifts: Case[] = [
  ["Azure sorts", RECORD_SET, hosts(2, 1), hosts(1, 2), "aRecords order-only true"],
  ["Azure shuffles a sorted list", RECORD_SET, hosts(1, 2), hosts(2, 1), "aRecords order-only false"],
  ["Azure shuffles an unsorted list", RECORD_SET, hosts(2, 1, 3), hosts(3, 1, 2), "aRecords order-only false"],
  ["somebody reorders servers", NETWORK, servers("10.0.0.4", "10.0.0.5"), servers("10.0.0.5", "10.0.0.4"), "dhcpOptions.dnsServers real"],
  ["Azure changes the case", SITE, { siteConfig: { linuxFxVersion: "node|20" } }, { siteConfig: { linuxFxVersion: "NODE|20" } }, "siteConfig.linuxFxVersion spelling-only"],
  ["Azure drops an empty list", SITE, { hostNameSslStates: [] }, { hostNameSslStates: undefined }, "hostNameSslStates default-or-sentinel"],
  ["Azure adds a blank", ACCOUNT, { kind: "StorageV2" }, { allowCrossTenantReplication: false }, "allowCrossTenantReplication default-or-sentinel"],
  ["state lacks a classic default", ENDPOINT, { target: "a" }, { weight: undefined }, "weight default-or-sentinel"],
  ["the classic default was another", ENDPOINT, { target: "a" }, { weight: 7 }, "weight real"],
  ["the autoscaler adds nodes", CLUSTER, pool(3, true), pool(7, true), "agentPoolProfiles[0].count externally-managed"],
  ["somebody adds nodes", CLUSTER, pool(3, false), pool(7, false), "agentPoolProfiles[0].count real"],
  ["somebody scales a plan", "azure-native:web:AppServicePlan", { sku: { capacity: 1 } }, { sku: { capacity: 4 } }, "sku.capacity real"],
  ["somebody adds a child", NETWORK, { subnets: [{ name: "a" }] }, { subnets: [{ name: "a" }, { name: "b" }] }, "subnets real"],
  ["an empty list of children appears", NETWORK, { flowTimeoutInMinutes: 4 }, { subnets: [] }, "subnets default-or-sentinel"],
  ["standalone children of a list that is left out", NETWORK, { flowTimeoutInMinutes: 4 }, { subnets: [{ name: "a" }] }],
  ["a member appears beside a secret", SITE, { unheardOf: [pulumi.secret("a")] }, { unheardOf: ["a", "b"] }, "unheardOf real"],
  ["a member appears in a classic output that is secret", QUEUE, { unheardOf: [pulumi.secret("a")] }, { unheardOf: ["a", "b"] }, "unheardOf real"],
  ["a pipeline sets the image", SITE, { siteConfig: { linuxFxVersion: "DOCKER|a:1" } }, { siteConfig: { linuxFxVersion: "DOCKER|a:2" } }, "siteConfig.linuxFxVersion externally-managed"],
  ["somebody edits in the portal", RECORD_SET, { ttl: 60 }, { ttl: 300 }, "ttl real"],
];

function changesOf({ resources }: ExplainReport, name: string) {
  const { changes = [] } = resources.find(({ resource }) => resource === name) ?? {};
  return changes.map(({ path, cause, sortingCures }) => `${path} ${cause} ${sortingCures ?? ""}`.trim());
}

const programOf = (cases: Case[], side: 2 | 3) => () =>
  cases.forEach((each) => add(each[1], each[0], { resourceGroupName: "app", ...each[side] }));
const expectationsOf = (cases: Case[]) => cases.map(([name, , , , ...changes]) => [name, changes] as const);

describe("after a change in the program's values", () => {
  const workspace = useWorkspace();
  let plan: string;
  let report: ExplainReport;

  beforeAll(async () => {
    await workspace.deploy(programOf(edits, 2));
    plan = await workspace.plan(programOf(edits, 3));
    report = workspace.explain(plan);
  });

  test.each(expectationsOf(edits))("%s", (name, changes) => expect(changesOf(report, name)).toEqual(changes));

  test("a renamed input that forces a replacement says how to avoid it", () => {
    const cureOf = (name: string) => report.resources.find(({ resource }) => resource === name)!.changes[0]!.cure;
    expect(cureOf("one id for two names")).toMatch(/^Do not deploy this.*`pulumi state delete`.*import it/);
    expect(cureOf("a switch with a new name")).toContain("replaces nothing");
  });

  test("with --unchanged, every change is a phantom and no cure speaks of an edit", () => {
    const { stdout } = workspace.run(["explain", "-", "--unchanged", "--format=json"], plan);
    const { resources }: ExplainReport = JSON.parse(stdout);
    expect(resources.flatMap(({ changes }) => changes).filter(({ phantom }) => !phantom)).toEqual([]);
    expect(stdout).not.toMatch(/did not mean|The program adds/);
  });

  test("a provider that gives no detailed diff gets the same answers", () => {
    const { steps, ...rest } = JSON.parse(plan);
    const coarse = workspace.explain(
      JSON.stringify({ ...rest, steps: steps.map((step: any) => ({ ...step, detailedDiff: null })) }),
    );
    for (const [name, changes] of expectationsOf(edits))
      expect([name, changesOf(coarse, name)]).toEqual([name, changes]);
  });

  test("a default that changes with the provider's release is told from an edit", () => {
    const step = JSON.parse(plan).steps.find(({ urn }: any) => urn.endsWith("gives way to the default"));
    step.oldState.inputs.__defaults.push("weight");
    const causeUnder = (provider: string) => {
      const steps = [{ ...step, oldState: { ...step.oldState, provider } }];
      return workspace.explain(JSON.stringify({ steps })).resources[0]!.changes[0]!.cause;
    };
    expect(causeUnder(step.provider.replace("6_40_0", "5_89_0"))).toBe("default-or-sentinel");
    expect(causeUnder(step.provider)).toBe("real");
  });

  test("a blank that an import read, and the program leaves out, is no edit", () => {
    const step = JSON.parse(plan).steps.find(({ urn }: any) => urn.endsWith("default may be true"));
    const causeOf = (importID?: string) => {
      const steps = [{ ...step, oldState: { ...step.newState, importID }, newState: step.oldState }];
      return workspace.explain(JSON.stringify({ steps })).resources[0]!.changes[0]!.cause;
    };
    expect([causeOf("/account"), causeOf()]).toEqual(["default-or-sentinel", "real"]);
  });

  test("no value is printed, nor a key that a provider reports from inside a secret", () => {
    const { steps } = JSON.parse(plan);
    steps.find(({ urn }: any) => urn.endsWith("::a secret")).detailedDiff = { "tags.hush": { kind: "update" } };
    for (const format of ["text", "json", "markdown"]) {
      const { stdout } = workspace.run(["explain", "-", "--format", format], JSON.stringify({ steps }));
      expect(stdout).toContain("is a secret");
      expect(stdout).not.toMatch(/hush|203\.0|serverfarms|cname-delegation|Standard_LRS/i);
    }
  });
});

describe("after a change in Azure", () => {
  const workspace = useWorkspace();
  const states = Object.fromEntries(
    drifts.map(([name, , , held]) => [name, (stored: object) => JSON.parse(JSON.stringify({ ...stored, ...held }))]),
  );
  let plan: string;
  let report: ExplainReport;

  beforeAll(async () => {
    await workspace.deploy(programOf(drifts, 2));
    plan = await whileAzureHolds(states, () => workspace.plan(programOf(drifts, 2), ["--refresh"]));
    report = workspace.explain(plan);
  });

  test.each(expectationsOf(drifts))("%s", (name, changes) => expect(changesOf(report, name)).toEqual(changes));

  test("every one of these changes comes from Azure", () => {
    const origins = report.resources.flatMap(({ origin, changes }) => [origin, ...changes.map((each) => each.origin)]);
    expect(new Set(origins)).toEqual(new Set(["azure"]));
  });

  test("the paths that the cures give to ignoreChanges end the diffs", async () => {
    const ignoring = report.resources.filter(({ changes }) => changes.every(({ ignoreChanges }) => ignoreChanges));
    const optionsOf = (name: string) => ({
      ignoreChanges: ignoring.find(({ resource }) => resource === name)?.changes.map((each) => each.ignoreChanges!),
    });
    const program = () =>
      drifts.forEach(([name, type, inputs]) =>
        add(type, name, { resourceGroupName: "app", ...inputs }, optionsOf(name)),
      );
    const { resources } = workspace.explain(
      await whileAzureHolds(states, () => workspace.plan(program, ["--refresh"])),
    );
    expect(ignoring.length).toBeGreaterThan(8);
    expect(resources.map(({ urn }) => urn)).toEqual(
      report.resources.filter((each) => !ignoring.includes(each)).map(({ urn }) => urn),
    );
  });

  test.each([
    ["the autoscaler adds nodes", /`ignoreChanges: \["agentPoolProfiles\[0\].count"\]`.*still sends the old value/],
    ["the classic default was another", /`ignoreChanges: \["weight"\]`\. Pulumi takes/],
    ["somebody adds a child", /Do not add `subnets` to `ignoreChanges`/],
    ["an empty list of children appears", /Do not write an empty list/],
  ])("the cure where %s", (name, cure) => {
    expect(report.resources.find(({ resource }) => resource === name)!.changes[0]!.cure).toMatch(cure);
  });

  test("a classic diff is read against the outputs, without the fields that Azure adds", () => {
    const step = JSON.parse(plan).steps.find(({ op, urn }: any) => op === "update" && urn.endsWith("::Azure sorts"));
    const classic = { type: NS_RECORD, inputs: delegation("a", "b") };
    const outputs = { id: "x", record: ["b", "a"].map((nsdname) => ({ nsdname, added: 1 })) };
    const oldState = { ...step.oldState, ...classic, outputs };
    const detailedDiff = { "record[0].nsdname": { kind: "update" }, "record[1].nsdname": { kind: "update" } };
    const steps = [
      { ...step, oldState, newState: { ...step.newState, ...classic }, diffReasons: ["record"], detailedDiff },
    ];
    expect(changesOf(workspace.explain(JSON.stringify({ steps })), "Azure sorts")).toEqual(["record order-only false"]);
  });
});
