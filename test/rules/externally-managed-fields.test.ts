import { externallyManagedFields } from "../../policies/rules/externally-managed-fields";
import { ref, runPack, secret, type TestResource, unknown, unmerged } from "../support/pack";

const make =
  (type: string, name = "it", defaults: object = {}) =>
  (inputs: object = {}, rest: Partial<TestResource> = {}): TestResource => ({
    type,
    name,
    inputs: { resourceGroupName: "rg", ...defaults, ...inputs },
    ...rest,
  });
const ignoring = (...ignoreChanges: string[]) => ({ ignoreChanges });

const cluster = make("azure:containerservice/kubernetesCluster:KubernetesCluster", "it", { name: "aks" });
const surge = { upgradeSettings: { maxSurge: "10%" } };
const pool = make("azure:containerservice/kubernetesClusterNodePool:KubernetesClusterNodePool", "it", surge);
const nativeCluster = make("azure-native:containerservice:ManagedCluster", "it", { resourceName: "aks" });
const nativePool = make("azure-native:containerservice:AgentPool", "pool", { resourceName: "aks", agentPoolName: "p" });
const postgres = make("azure:postgresql/flexibleServer:FlexibleServer");
const mysql = make("azure:mysql/flexibleServer:FlexibleServer");
const webApp = make("azure:appservice/linuxWebApp:LinuxWebApp", "it", { name: "shop" });
const plan = make("azure:appservice/servicePlan:ServicePlan", "it", { name: "plan" });
const scaleSet = make("azure:compute/linuxVirtualMachineScaleSet:LinuxVirtualMachineScaleSet");
const profiles = (minimum: unknown, maximum: unknown) => [{ capacity: { minimum, maximum } }];
const autoscale = make("azure:monitoring/autoscaleSetting:AutoscaleSetting", "scale", {
  targetResourceId: ref("it"),
  profiles: profiles(1, 5),
});
const network = make("azure-native:network:VirtualNetwork", "it", { virtualNetworkName: "hub" });
const subnet = make("azure-native:network:Subnet", "apps", { virtualNetworkName: "hub", subnetName: "apps" });
const routes = make("azure:network/subnetRouteTableAssociation:SubnetRouteTableAssociation", "routes");
const account = make("azure:storage/account:Account");
const key = make("azure:storage/customerManagedKey:CustomerManagedKey", "key", { storageAccountId: ref("it") });
const sqlServer = make("azure:mssql/server:Server");
const encryption = make("azure:mssql/serverTransparentDataEncryption:ServerTransparentDataEncryption", "tde", {
  serverId: ref("it"),
});
const hostPool = make("azure:desktopvirtualization/hostPool:HostPool", "it", { loadBalancerType: "DepthFirst" });
const scalingPlan = (scalingPlanEnabled: boolean) =>
  make(
    "azure:desktopvirtualization/scalingPlan:ScalingPlan",
    "plan",
  )({
    hostPools: [{ hostpoolId: ref("it"), scalingPlanEnabled }],
  });
const eventHubs = make("azure:eventhub/eventHubNamespace:EventHubNamespace", "it", { autoInflateEnabled: true });

const scaling = { ...surge, autoScalingEnabled: true, nodeCount: 3, minCount: 1, maxCount: 5 };
const nativeScaling = { enableAutoScaling: true, count: 3, minCount: 1, maxCount: 5 };
const SPOT = "kubernetes.azure.com/scalesetpriority";
const spot = { priority: "Spot", evictionPolicy: "Delete", nodeTaints: [`${SPOT}=spot:NoSchedule`] };
const redundant = { zone: "1", highAvailability: { mode: "ZoneRedundant", standbyAvailabilityZone: "2" } };
const insights = { appSettings: { APPLICATIONINSIGHTS_CONNECTION_STRING: unknown } };

test.each<[string, TestResource | TestResource[]]>([
  ["a fixed pool", pool({ ...scaling, autoScalingEnabled: false })],
  ["a pool that may be fixed", pool({ ...scaling, autoScalingEnabled: unknown })],
  ["an autoscaled pool without a count", pool({ ...scaling, nodeCount: undefined })],
  ["an ignored count", cluster({ defaultNodePool: scaling }, ignoring("defaultNodePool.nodeCount"))],
  [
    "a count ignored by wildcard",
    nativeCluster({ agentPoolProfiles: [nativeScaling] }, ignoring("agentPoolProfiles[*].count")),
  ],
  ["equal bounds", pool({ ...scaling, minCount: 3, maxCount: 3 })],
  ["pools of odd shapes", nativeCluster({ agentPoolProfiles: [null, unknown, "pool", [nativeScaling]] })],
  ["pools in a map", nativeCluster({ agentPoolProfiles: { system: nativeScaling } })],
  ["a version without a channel", cluster({ kubernetesVersion: "1.33.2" })],
  [
    "a version under the node-image channel",
    cluster({ kubernetesVersion: "1.33.2", automaticUpgradeChannel: "node-image" }),
  ],
  ["a minor version under the patch channel", cluster({ kubernetesVersion: "1.33", automaticUpgradeChannel: "patch" })],
  [
    "the pool of another cluster",
    [cluster({ automaticUpgradeChannel: "rapid" }), nativePool({ resourceName: "x", orchestratorVersion: "1.33" })],
  ],
  ["a spot pool that says what AKS adds", pool(spot)],
  ["unknown taints", pool({ ...spot, nodeTaints: [unknown] })],
  ["a named zone", postgres({ zone: "1" })],
  ["ignored zones", postgres(redundant, ignoring("zone", "highAvailability.standbyAvailabilityZone"))],
  ["a Computed zone", mysql({ highAvailability: { mode: "ZoneRedundant" } })],
  ["storage that does not grow", mysql({ storage: { sizeGb: 20, autoGrowEnabled: false } })],
  ["a namespace inflated to its limit", eventHubs({ capacity: 4, maximumThroughputUnits: 4 })],
  ["an ignored hidden tag", webApp(insights, ignoring('tags["hidden-link: /app-insights-resource-id"]'))],
  ["a written hidden tag", webApp({ ...insights, tags: { "hidden-link: /app-insights-resource-id": "id" } })],
  ["unknown app settings", webApp({ appSettings: unknown })],
  ["a Computed count that is left out", [plan(), autoscale()]],
  ["a disabled autoscale setting", [plan({ workerCount: 2 }), autoscale({ enabled: false })]],
  ["an autoscale setting that pins the count", [plan({ workerCount: 2 }), autoscale({ profiles: profiles(2, 2) })]],
  ["an autoscale setting for an unknown target", [plan({ workerCount: 2 }), autoscale({ targetResourceId: unknown })]],
  ["a disabled scaling plan", [hostPool(), scalingPlan(false)]],
  ["encryption with Azure's own key", [sqlServer(), encryption()]],
  ["an ignored setting", [account({}, ignoring("customerManagedKey")), key()]],
  ["a conflict that single-owner reports", [network({ subnets: [] }), subnet()]],
  ["an ignored native list that is absent", [network({}, ignoring("subnets")), subnet()]],
  ["an ignored native list without standalone children", network({ subnets: [] }, ignoring("subnets"))],
  [
    "an ignored classic list",
    [
      make("azure:network/virtualNetwork:VirtualNetwork")({ name: "hub", subnets: [{}] }, ignoring("subnets")),
      subnet(),
    ],
  ],
  ["ignored inline pools", [nativeCluster({ agentPoolProfiles: [{}] }, ignoring("agentPoolProfiles")), nativePool()]],
])("passes %s", async (_, resources) => {
  expect((await runPack(externallyManagedFields, resources)).found).toEqual([]);
});

test.each<[string, TestResource | TestResource[], ...string[]]>([
  ["a classic pool", pool(scaling), "autoscaled-count nodeCount"],
  [
    "a secret default pool",
    cluster({ defaultNodePool: secret(scaling) }),
    "autoscaled-count defaultNodePool.nodeCount",
  ],
  [
    "the input names of version 5",
    cluster(
      {
        defaultNodePool: { ...surge, enableAutoScaling: true, nodeCount: 2 },
        automaticChannelUpgrade: "stable",
        kubernetesVersion: "1.29",
      },
      { version: "5.89.0" },
    ),
    "autoscaled-count defaultNodePool.nodeCount",
    "auto-upgraded-version kubernetesVersion",
  ],
  [
    "each native pool by its own switch",
    nativeCluster(
      { agentPoolProfiles: [{ count: 1 }, unknown, nativeScaling, nativeScaling] },
      ignoring("agentPoolProfiles[3].count"),
    ),
    "autoscaled-count agentPoolProfiles[2].count",
  ],
  [
    "an explicit API version",
    nativePool(nativeScaling, { type: "azure-native:containerservice/v20230401:AgentPool", version: "2.92.3" }),
    "pool autoscaled-count count",
  ],
  [
    "a patch version under the patch channel",
    nativeCluster({ kubernetesVersion: "1.33.2", autoUpgradeProfile: { upgradeChannel: "Patch" } }),
    "auto-upgraded-version kubernetesVersion",
  ],
  [
    "a pool under its cluster's channel",
    [cluster({ automaticUpgradeChannel: "rapid" }), nativePool({ orchestratorVersion: "1.33" })],
    "pool auto-upgraded-version orchestratorVersion",
  ],
  ["a bare spot pool", pool({ priority: "Spot" }), "set-by-azure evictionPolicy", "set-by-azure nodeTaints"],
  [
    "a native spot pool",
    nativePool({ scaleSetPriority: "Spot", nodeTaints: ["team=a:NoSchedule"] }),
    "pool set-by-azure nodeTaints",
  ],
  ["the labels of a spot pool", pool({ ...spot, nodeLabels: { team: "a" } }), "set-by-azure nodeLabels"],
  ["a zone that is left out", postgres(), "azure-picked-zone zone"],
  ["a zone that is left out in version 5", mysql({}, { version: "5.89.0" }), "azure-picked-zone zone"],
  [
    "zones that a failover swaps",
    mysql(redundant),
    "azure-picked-zone zone",
    "azure-picked-zone highAvailability.standbyAvailabilityZone",
  ],
  ["storage that grows by default", mysql({ storage: { sizeGb: 20 } }), "auto-grown-storage storage.sizeGb"],
  [
    "a default that auto-inflate raises",
    eventHubs({ capacity: 1, __defaults: ["capacity"] }),
    "autoscaled-count capacity",
  ],
  [
    "hidden tags, once",
    webApp({ appSettings: { ...insights.appSettings, APPINSIGHTS_INSTRUMENTATIONKEY: "key" }, tags: { team: "a" } }),
    "set-by-azure tags",
  ],
  ["an autoscaled plan", [plan({ workerCount: 2 }), autoscale()], "autoscaled-count workerCount"],
  [
    "a setting that shows no profiles",
    [plan({ workerCount: 2 }), autoscale({ profiles: undefined })],
    "autoscaled-count workerCount",
  ],
  ["a scale set that defaults to no instances", [scaleSet(), autoscale()], "autoscaled-count instances"],
  [
    "a plan that a native setting of version 2 names by id",
    [
      plan({ workerCount: 2 }),
      make("azure-native:insights:AutoscaleSetting", "scale")(
        {
          enabled: true,
          targetResourceUri: "/subscriptions/s/resourceGroups/RG/providers/Microsoft.Web/serverfarms/plan",
          profiles: profiles("1", "5"),
        },
        { version: "2.92.3" },
      ),
    ],
    "autoscaled-count workerCount",
  ],
  [
    "a workspace that its own child links to a cluster",
    [
      make("azure-native:operationalinsights:Workspace")({ workspaceName: "logs", sku: { name: "PerGB2018" } }),
      make(
        "azure-native:operationalinsights:LinkedService",
        "link",
      )({ workspaceName: ref("it"), writeAccessResourceId: unknown }),
    ],
    "set-by-another-resource sku.name",
  ],
  ["a host pool under a scaling plan", [hostPool(), scalingPlan(true)], "set-by-another-resource loadBalancerType"],
  [
    "the gateway of an ingress controller",
    [
      make("azure-native:network:ApplicationGateway")(),
      cluster({ ingressApplicationGateway: { gatewayId: ref("it") } }, { name: "aks" }),
    ],
    "set-by-another-resource backendAddressPools",
  ],
  [
    "a server's key",
    [sqlServer(), encryption({ keyVaultKeyId: unknown })],
    "set-by-another-resource transparentDataEncryptionKeyVaultKeyId",
  ],
  ["an absent setting that the provider clears", [account(), key()], "set-by-another-resource customerManagedKey"],
  [
    "a native subnet under a classic association",
    [subnet(), routes({ subnetId: ref("apps") })],
    "apps set-by-another-resource routeTable",
  ],
  [
    "an association on an inline subnet",
    [network({ subnets: [{ name: "db" }] }), routes({ subnetId: ref("it") })],
    "inline-and-standalone subnets",
  ],
  ["an ignored native list", [network({ subnets: [] }, ignoring("subnets")), subnet()], "ignored-child-list subnets"],
  [
    "pools of both forms",
    [nativeCluster({ agentPoolProfiles: [{}] }), nativePool()],
    "inline-and-standalone agentPoolProfiles",
  ],
])("reports %s", async (_, resources, ...expected) => {
  expect((await runPack(unmerged(externallyManagedFields), resources)).found).toEqual(expected);
});

test.each<[string, TestResource | TestResource[], string]>([
  [
    "leaves out a Computed input",
    [plan({ workerCount: 2 }), autoscale()],
    '[autoscaled-count] workerCount: "scale" scales this resource, so the next update of this resource can undo the change.\n' +
      "Leave the input out, or add `workerCount` to `ignoreChanges`. Pulumi sends the value from state for an ignored input, so run `pulumi refresh` before `pulumi up`.",
  ],
  [
    "ignores a list member by its index",
    nativeCluster({ agentPoolProfiles: [{}, nativeScaling] }),
    "Add `agentPoolProfiles[1].count` to `ignoreChanges`. Pulumi sends the value from state for an ignored input, so run `pulumi refresh` before `pulumi up`.",
  ],
  ["ignores single tags", webApp(insights), 'and `tags["hidden-link: /app-insights-resource-id"]` to `ignoreChanges`'],
  ["warns of a replacement", pool({ ...spot, evictionPolicy: undefined }), "replaces the resource"],
  [
    "stops ignoring a native list",
    [network({ subnets: [] }, ignoring("subnets")), subnet()],
    "Remove the list from `ignoreChanges`. Declare each item of this list as one standalone resource",
  ],
])("gives advice that %s", async (_, resources, expected) => {
  expect((await runPack(externallyManagedFields, resources)).messages).toEqual([expect.stringContaining(expected)]);
});
