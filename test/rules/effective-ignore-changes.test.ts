import fc from "fast-check";
import { inputsOf } from "../../policies/catalog/type-in-release";
import { resolveType } from "../../policies/facts/store";
import { effectiveIgnoreChanges } from "../../policies/rules/effective-ignore-changes";
import { diagnose } from "../../policies/rules/effective-ignore-changes/diagnose";
import { externallyManagedFields } from "../../policies/rules/externally-managed-fields";
import { runPack, secret, type TestResource, unknown } from "../support/pack";

const AKS = "azure:containerservice/kubernetesCluster:KubernetesCluster";
const GROUP = "azure:core/resourceGroup:ResourceGroup";
const DEPLOYMENT = "azure:core/resourceGroupTemplateDeployment:ResourceGroupTemplateDeployment";
const VNET = "azure-native:network:VirtualNetwork";
const VAULT = "azure-native:keyvault:Vault";
const PIPELINE = "azure-native:datafactory:Pipeline";

const ignoring = (type: string, path: string, rest: Partial<TestResource> = {}): TestResource => ({
  type,
  inputs: { resourceGroupName: "app" },
  ignoreChanges: [path],
  ...rest,
});
const run = (resource: TestResource) => runPack(effectiveIgnoreChanges, resource);

test.each([
  [AKS, "defaultNodePool.nodeCount"],
  [AKS, '["defaultNodePool"].["nodeCount"]'],
  [AKS, "*"],
  [AKS, "*.nodeCount"],
  [AKS, "defaultNodePool[*]"],
  [GROUP, "tags.Any_Key"],
  [GROUP, "tags.*"],
  [GROUP, 'tags["example.com/owner"]'],
  [GROUP, "__defaults"],
  [VNET, "subnets[3].addressPrefix"],
  [VNET, "subnets.*.addressPrefix"],
  [VNET, "azureApiVersion"],
  [VNET, "subnets[*].networkSecurityGroup.securityRules[*].priority"],
  [VAULT, "properties.accessPolicies"],
  [PIPELINE, "activities[*].activities[*].ifTrueActivities[0].sink.writeBatchSize"],
  ["azure-native:resources:Resource", "properties.any.thing[2].at_all"],
  ["azure:eventhub/queue:Queue", "maxSizeInMegabytes"],
])("passes %s with %s", async (type, path) => {
  expect((await run(ignoring(type, path))).found).toEqual([]);
});

test.each([
  [AKS, "default_node_pool.node_count", "unknown-input", "Write `defaultNodePool.nodeCount`."],
  [AKS, "DefaultNodePool.NodeCount", "unknown-input", "Write `defaultNodePool.nodeCount`."],
  [AKS, "defaultNodePool.enableAutoScaling", "unknown-input", "Write `defaultNodePool.autoScalingEnabled`."],
  [AKS, "nodeCount", "unknown-input", "The nearest input is `defaultNodePool.nodeCount`."],
  [AKS, "kubernetesVerison", "unknown-input", "The nearest input is `kubernetesVersion`."],
  [AKS, "default_node_pool[0].node_count", "unknown-input", "Write `defaultNodePool.nodeCount`."],
  [AKS, "defaultNodePool[0].nodeCount", "needless-index", "Write `defaultNodePool.nodeCount`."],
  [AKS, "defaultNodePool.0.nodeCount", "needless-index", "Write `defaultNodePool.nodeCount`."],
  [AKS, "defaultNodePool[*].nodeCount", "needless-index", "Write `defaultNodePool.nodeCount`."],
  [AKS, "kubeConfigRaw", "output-only", "Remove the entry"],
  [GROUP, "id", "output-only", "Remove the entry"],
  [GROUP, "tags.example.com/owner", "unquoted-key", 'Write `tags["example.com/owner"]`.'],
  [GROUP, "Tags.a.b.c", "unknown-input", 'Write `tags["a.b.c"]`.'],
  [GROUP, "tags.owner[0]", "past-scalar", "Write `tags.owner`, which"],
  [GROUP, "location[*]", "past-scalar", "Write `location`, which"],
  [DEPLOYMENT, "parametersContent.size", "past-scalar", "Write `parametersContent`, which"],
  [VNET, "etags", "output-only", "Remove the entry"],
  [VNET, "subnets.addressPrefix", "missing-index", "Write `subnets[*].addressPrefix`."],
  [VNET, "subnets.1.address_prefix", "missing-index", "Write `subnets[1].addressPrefix`."],
  [VNET, "subnet", "unknown-input", "Write `subnets`."],
  [VNET, "properties.subnets", "unknown-input", "Write `subnets`."],
  [VAULT, "accessPolicies", "unknown-input", "The nearest input is `properties.accessPolicies`."],
  ["azure-native:storage:Blob", "content_type", "unknown-input", "Write `contentType`."],
  [GROUP, "tags['a.b']", "malformed-path", 'Write `tags["a.b"]`.'],
  [GROUP, "tags[owner]", "malformed-path", "Write `tags.owner`."],
  [GROUP, ".tags", "malformed-path", "Write `tags`."],
  [VNET, "subnets[].name", "malformed-path", "Write `subnets[*].name`."],
  [VNET, "subnets[-1]", "malformed-path", "one of the forms"],
  [GROUP, 'tags["owner', "malformed-path", "one of the forms"],
  [GROUP, "", "malformed-path", "one of the forms"],
])("reports %s with %s", async (type, path, kind, advice) => {
  const { found, messages } = await run(ignoring(type, path));
  expect(found).toEqual([kind === "malformed-path" ? kind : `${kind} ${path}`]);
  expect(messages[0]).toContain(advice);
});

test("says what happens and what to write, once for each entry", async () => {
  const resource = { ...ignoring(GROUP, ""), ignoreChanges: ["Tags", "tags", "Tags"] };
  expect((await run(resource)).messages).toEqual([
    "[unknown-input] Tags: This `ignoreChanges` path names no input of this type, so it ignores nothing.\nWrite `tags`.",
  ]);
});

describe("the resource's own inputs", () => {
  test.each([
    ["an input that the catalog lacks", "brandNew.inner", { brandNew: {} }],
    ["a shape that the catalog lacks", "location.name", { location: { name: "x" } }],
  ])("overrule the catalog on %s", async (_, path, inputs) => {
    expect((await run(ignoring(GROUP, path, { inputs }))).found).toEqual([]);
  });

  test.each([
    ["unknown", unknown],
    ["secret", secret({ "a.b": "hush" })],
    ["holding the first part of the key", { a: "hush" }],
  ])("do not hide a wrong path when %s", async (_, tags) => {
    const { found, messages } = await run(ignoring(GROUP, "tags.a.b", { inputs: { tags } }));
    expect(found).toEqual(["unquoted-key tags.a.b"]);
    expect(messages[0]).not.toContain("hush");
  });
});

describe("only where the catalog holds the inputs", () => {
  const ZONE = "azure-native:dns:Zone";
  const at = (azureApiVersion: string) => ({ inputs: { azureApiVersion } });

  test.each<[string, string, Partial<TestResource>]>([
    ["a 2.x token", "azure-native:network:Zone", { version: "2.50.0" }],
    ["a 2.x token without a provider version", "azure-native:network:Zone", { version: null }],
    ["an explicit token at the default", "azure-native:network/v20180501:Zone", { version: "2.92.3" }],
    ["a local package at the default", "azure-native_dns_v20230701preview:dns:Zone", { version: "3.28.0" }],
    ["an older 3.x with the same default", ZONE, { version: "3.2.0", ...at("2023-07-01-preview") }],
    ["classic 5", GROUP, { version: "5.89.2" }],
    ["an older classic 6", GROUP, { version: "6.1.0" }],
  ])("judges %s", async (_, type, rest) => {
    expect((await run(ignoring(type, "Tags", rest))).found).toEqual(["unknown-input Tags"]);
  });

  test.each<[string, string, Partial<TestResource>]>([
    ["a newer major", ZONE, { version: "99.0.0" }],
    ["an older major", GROUP, { version: "4.42.0" }],
    ["azure-native 1", "azure-native:network:Zone", { version: "1.104.0" }],
    ["an older 3.x with another default", ZONE, { version: "3.2.0", ...at("2018-05-01") }],
    ["an older 3.x whose default was another", "azure-native:containerservice:ManagedCluster", { version: "3.2.0" }],
    ["another explicit version", "azure-native:network/v20230701preview:Zone", { version: "2.92.3" }],
    ["another local package", "azure-native_dns_v20180501:dns:Zone", { version: "3.28.0" }],
    ["a type that the catalog lacks", "azure-native:dns:Brandnew", {}],
    ["another provider", "aws:s3/bucket:Bucket", {}],
  ])("passes %s", async (_, type, rest) => {
    expect((await run(ignoring(type, "Tags", rest))).found).toEqual([]);
  });

  test("judges by the inputs of the provider's major", async () => {
    const old = ignoring(AKS, "defaultNodePool.enableAutoScaling", { version: "5.89.2" });
    expect((await run(old)).found).toEqual([]);
  });
});

test.each([AKS, VNET, PIPELINE])("every path that it suggests for %s is one that it passes", (token) => {
  const inputs = inputsOf(resolveType(token))!;
  const names = ["*", "0", "tags", "subnets", "activities", "defaultNodePool", "name", "properties", "node_count"];
  const step = fc.oneof(fc.constantFrom(...names), fc.nat(2), fc.string());
  fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 6 }), (path) => {
      const nearest = diagnose(inputs, path)?.nearest;
      return !nearest || diagnose(inputs, nearest) === undefined;
    }),
    { seed: 7, numRuns: 300 },
  );
});

describe("an input that is set outside the program", () => {
  const app = (...ignoreChanges: string[]) => ({
    type: "azure-native:app:ContainerApp",
    inputs: { configuration: { ingress: { external: true } } },
    ignoreChanges,
  });

  test.each(["configuration.ingress.customDomains", "configuration.ingress", "configuration.ingress.customDomains[0]"])(
    "is not protected by ignoring %s",
    async (path) => {
      const { found, messages } = await runPack(effectiveIgnoreChanges, app(path));
      expect(found).toContain("unprotected-input configuration.ingress.customDomains");
      expect(messages[0]).toContain("sends the value from state");
    },
  );

  test("draws nothing while another input is ignored", async () => {
    expect((await runPack(effectiveIgnoreChanges, app("configuration.ingress.external"))).found).toEqual([]);
  });
});

test("a missing index is mended with the index that externally-managed-fields asks for too", async () => {
  const pool = { name: "system", count: 3, enableAutoScaling: true, minCount: 1, maxCount: 5 };
  const cluster = {
    type: "azure-native:containerservice:ManagedCluster",
    inputs: { agentPoolProfiles: [pool] },
    ignoreChanges: ["agentPoolProfiles.count"],
  };
  const { messages } = await runPack([effectiveIgnoreChanges, externallyManagedFields], cluster);
  expect(messages).toEqual(Array(2).fill(expect.stringContaining("`agentPoolProfiles[0].count`")));
  expect(messages.join()).not.toContain("[*]");
});
