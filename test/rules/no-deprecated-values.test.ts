import { toPath } from "../../policies/model/property-path";
import { noDeprecated } from "../../policies/rules/no-deprecated";
import { runPack, secret, unknown } from "../support/pack";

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
])("%s %s", (type, path, retired, current, version) => {
  const run = (value: unknown, ignoreChanges: string[] = []) => {
    const inputs = toPath(path).reduceRight<any>((inner, step) => (step === 0 ? [inner] : { [step]: inner }), value);
    return runPack(noDeprecated, { type, inputs, version, ignoreChanges });
  };

  test("reports the retired value, without showing it", async () => {
    const { found, messages } = await run(secret(retired));
    expect(found).toEqual([`retired-value ${path}`]);
    expect(messages[0]).not.toContain(String(retired));
  });

  test("passes one that is current, unknown, oddly shaped or ignored", async () => {
    for (const value of [current, unknown, [retired]]) expect((await run(value)).found).toEqual([]);
    expect((await run(retired, [path])).found).toEqual([]);
  });
});
