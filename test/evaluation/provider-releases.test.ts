import { rules } from "../../policies/rules";
import { runPack, type TestResource } from "../support/pack";
import { byDefault, local } from "../support/versions";

const classic = (type: string, inputs: object, ignoreChanges?: string[]): TestResource => ({
  type: `azure:${type}`,
  inputs,
  ignoreChanges,
});
const container = classic("storage/container:Container", { storageAccountName: "files" });
const cluster = (...ignoreChanges: string[]) =>
  classic(
    "containerservice/kubernetesCluster:KubernetesCluster",
    { name: "apps", nodeProvisioningProfile: {} },
    ignoreChanges,
  );
const domain = classic("appservice/staticWebAppCustomDomain:StaticWebAppCustomDomain", { validationType: "x" });
const on = (version: string | null, resource: TestResource) => runPack(rules, { ...resource, version });

describe("a later release of a known major", () => {
  test.each<[string, TestResource, string]>([
    ["deprecated-input storageAccountName", container, "6.40.1"],
    ["deprecated-type", classic("appservice/plan:Plan", { name: "plan" }), "6.99.0"],
    ["create-only validationType", domain, "6.41.0"],
    ["unknown-input default_node_pool", cluster("default_node_pool"), "6.40.1"],
    ["unknown-input defaultNodePol", cluster("defaultNodePol"), "6.40.1"],
    ["unknown-input tgas", cluster("tgas"), "6.40.1"],
    ["needless-index defaultNodePool[0]", cluster("defaultNodePool[0]"), "6.40.1"],
    ["example-dev retiring-default", byDefault("keyvault:Vault", null, "2024-11-01"), "3.29.0"],
    ["preview-version", local("containerservice:ManagedCluster", "v20250302preview"), "3.29.0"],
    ["unknown-input Tags", { ...byDefault("dns:Zone", null, "2030-01-01"), ignoreChanges: ["Tags"] }, "3.29.0"],
  ])("still draws %s", async (finding, resource, version) => {
    const { found, notices } = await on(version, resource);
    expect(found).toContain(finding);
    expect(notices).toEqual([]);
  });

  test.each<[string, TestResource, string]>([
    ["a name that may be a new input", cluster("quantumProfile", "defaultNodePool.quantum"), "6.40.1"],
    ["a default that has moved past the retirement", byDefault("keyvault:Vault", null, "2026-02-01"), "3.29.0"],
    ["a type that has come back", byDefault("network:PrivateZone", null, "2030-01-01"), "3.29.0"],
  ])("passes %s", async (_, resource, version) => {
    expect((await on(version, resource)).found).toEqual([]);
  });

  test("the catalog's own release reports a name that it does not have", async () => {
    expect((await on("6.40.0", cluster("quantumProfile"))).found).toEqual(["unknown-input quantumProfile"]);
  });
});

describe("an unknown major", () => {
  test.each([
    ["7.0.0", /does not know azure 7.*create-only-fields.*Upgrade azure-steady/],
    ["4.42.0", /does not know azure 4.*no-deprecated/],
  ])("is named once, and draws no finding: %s", async (version, notice) => {
    const resources = ["a", "b"].map((name) => ({ ...container, name, version }));
    expect(await runPack(rules, resources)).toMatchObject({ found: [], notices: [expect.stringMatching(notice)] });
  });

  test("still draws a path that the engine cannot read", async () => {
    expect((await on("7.0.0", cluster("tags['a']"))).found).toEqual(["malformed-path"]);
  });
});

describe("without a provider version", () => {
  test("a deprecation names its assumption, and no successor", async () => {
    const { messages } = await on(null, container);
    expect(messages).toEqual([expect.stringMatching(/in provider 6\.40\.0.*not recorded, so 6\.40\.0 is assumed/)]);
    expect(messages[0]).not.toContain("storageAccountId");
  });

  test("a path of either major passes, and no correction names an input that one of them lacks", async () => {
    const paths = ["defaultNodePool.enableAutoScaling", "defaultNodePool.autoScalingEnabled"];
    expect((await on(null, cluster(...paths))).found).toEqual([]);
    const { messages } = await on(null, cluster("defaultNodePool.auto_scaling_enabled"));
    expect(messages).toEqual([expect.not.stringContaining("autoScalingEnabled")]);
  });
});
