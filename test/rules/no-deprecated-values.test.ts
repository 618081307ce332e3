import { toPath } from "../../policies/model/property-path";
import { retiredSeriesOf } from "../../policies/facts/vm-series";
import { everyFact } from "../../policies/facts/store";
import { noDeprecated } from "../../policies/rules/no-deprecated";
import { NO_HORIZON, runPack, secret, unknown } from "../support/pack";

const NETWORK = "/subscriptions/0/resourceGroups/app/providers/Microsoft.Network";

describe.each<[type: string, path: string, retired: string | number, current: string | number, version?: string]>([
  ["azure:network/publicIp:PublicIp", "sku", "Basic", "Standard"],
  ["azure-native_network_v20230901:network:LoadBalancer", "sku.name", "Basic", "Gateway"],
  ["azure-native:containerservice:ManagedCluster", "networkProfile.loadBalancerSku", "basic", "standard"],
  ["azure-native:network:ApplicationGateway", "sku.name", "WAF_Medium", "Basic"],
  ["azure-native:cdn:Profile", "sku.name", "Standard_Microsoft", "Standard_AzureFrontDoor"],
  [
    "azure-native:network:FlowLog",
    "targetResourceId",
    `${NETWORK}/networkSecurityGroups/web`,
    `${NETWORK}/virtualNetworks/hub`,
  ],
  ["azure-native:insights:DiagnosticSetting", "logs[0].retentionPolicy.days", 30, 0, "2.92.3"],
  ["azure:storage/account:Account", "minTlsVersion", "TLS1_0", "TLS1_2"],
  ["azure-native:containerservice:ManagedCluster", "networkProfile.networkPlugin", "kubenet", "azure"],
  ["azure-native:containerservice:ManagedCluster", "agentPoolProfiles[0].vmSize", "Standard_DS2_v2", "Standard_D2s_v5"],
  ["azure:compute/linuxVirtualMachine:LinuxVirtualMachine", "size", "standard_b1ls", "Standard_B2s_v2"],
  ["azure-native:web:WebApp", "siteConfig.linuxFxVersion", "PYTHON|3.9", "PYTHON|3.13"],
])("%s %s", (type, path, retired, current, version) => {
  const run = (value: unknown, ignoreChanges: string[] = []) => {
    const inputs = toPath(path).reduceRight<any>((inner, step) => (step === 0 ? [inner] : { [step]: inner }), value);
    return runPack(noDeprecated, { type, inputs, version, ignoreChanges }, NO_HORIZON);
  };

  test("reports the retired value, and names what is retired", async () => {
    const { found, messages } = await run(secret(retired));
    expect(found).toEqual([`retired-value ${path}`]);
    expect(messages[0]).toMatch(/: (In \d+ days|\d+ days ago), on \d{4}-\d\d-\d\d, Azure /);
  });

  test("passes one that is current, unknown, oddly shaped or ignored", async () => {
    for (const value of [current, unknown, [retired]]) expect((await run(value)).found).toEqual([]);
    expect((await run(retired, [path])).found).toEqual([]);
  });
});

const PUBLIC_IP = "azure:network/publicIp:PublicIp";

test("reports a retired value that the provider filled in, with its date and the replacement", async () => {
  const address = { type: PUBLIC_IP, version: "5.89.0", inputs: { sku: "Basic", __defaults: ["sku"] } };
  expect((await runPack(noDeprecated, address)).messages).toEqual([
    "[retired-value] sku: 472 days ago, on 2025-09-30, Azure retired the Basic SKU for public IP addresses. " +
      "The provider fills it in, because the program leaves the input out.\n" +
      "Use the `Standard` SKU with a static address, and allow its inbound traffic in a network security group. " +
      "A change to `sku` replaces the resource.",
  ]);
});

test.each([
  ["2025-09-29T23:59Z", "In 1 day, on 2025-09-30, Azure retires the Basic SKU"],
  ["2025-09-30T23:59Z", "Today, on 2025-09-30, Azure retires the Basic SKU"],
  ["2025-10-02", "2 days ago, on 2025-09-30, Azure retired the Basic SKU"],
])("on %s, says that %s", async (day, words) => {
  const { messages } = await runPack(
    noDeprecated,
    { type: PUBLIC_IP, inputs: { sku: "Basic" } },
    { now: new Date(day) },
  );
  expect(messages[0]).toContain(words);
});

test("one retirement in several places is one finding, and two retirements are two", async () => {
  const retained = { retentionPolicy: { days: 30 } };
  const setting = {
    type: "azure-native:monitor:DiagnosticSetting",
    inputs: { logs: [retained, retained], metrics: [retained] },
  };
  expect((await runPack(noDeprecated, setting)).found).toEqual(["retired-value logs[0].retentionPolicy.days"]);

  const agentPoolProfiles = ["Standard_B2s", "Standard_B4ms", "Standard_DS2_v2"].map((vmSize) => ({ vmSize }));
  const cluster = { type: "azure-native:containerservice:ManagedCluster", inputs: { agentPoolProfiles } };
  expect((await runPack(noDeprecated, cluster, NO_HORIZON)).found).toEqual([
    "retired-value agentPoolProfiles[0].vmSize",
    "retired-value agentPoolProfiles[2].vmSize",
  ]);
});

test.each([
  ["Vpn", 1],
  ["ExpressRoute", 0],
  [unknown, 0],
])("the Standard SKU of a gateway of the type %s draws %i findings", async (type, count) => {
  const gateway = {
    type: "azure:network/virtualNetworkGateway:VirtualNetworkGateway",
    inputs: { type, sku: "Standard" },
  };
  expect((await runPack(noDeprecated, gateway)).found).toHaveLength(count);
});

test.each([
  "Standard_B2ats_v2",
  "Standard_D2_v3",
  "Standard_F4as_v6",
  "Standard_FX4mds",
  "Standard_L8s_v3",
  "Standard_DC2s_v3",
])("%s is in no retired series, although its name is near one", (size) => {
  expect(retiredSeriesOf(size)).toBeUndefined();
});

test("every curated retirement names its subject", () => {
  expect(everyFact().filter((fact) => fact.kind === "retired-value" && !fact.subject)).toEqual([]);
});
