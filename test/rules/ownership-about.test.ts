import type { Finding } from "../../policies/model/finding";
import type { Rule } from "../../policies/rules/rule";
import { externallyManagedFields } from "../../policies/rules/externally-managed-fields";
import { singleOwner } from "../../policies/rules/single-owner";
import { ref, runPack, type TestResource, urnOf } from "../support/pack";

const resource = (type: string, name: string, inputs: object, ignoreChanges?: string[]): TestResource => ({
  type,
  name,
  inputs: { resourceGroupName: "rg", ...inputs },
  ignoreChanges,
});

/** The kind and the `about` of each finding of the stack pass. */
async function aboutIn(rule: Rule, resources: TestResource[]) {
  const findings: Finding[] = [];
  const stack = rule.stack!;
  const check: typeof stack.check = (...args) => {
    findings.push(...stack.check(...args));
    return [];
  };
  await runPack({ ...rule, stack: { ...stack, check } }, resources);
  return findings.map(({ kind, about }) => ({ kind, about }));
}

const network = (ignoreChanges?: string[]) =>
  resource("azure-native:network:VirtualNetwork", "vnet", { virtualNetworkName: "hub", subnets: [] }, ignoreChanges);
const subnets = [
  resource("azure:network/subnet:Subnet", "a", { virtualNetworkName: "hub", name: "a" }),
  ...["c", "b"].map((name) =>
    resource("azure-native:network:Subnet", name, { virtualNetworkName: "hub", subnetName: name }),
  ),
];
const profile = resource("azure-native:trafficmanager:Profile", "profile", { profileName: "p", endpoints: [] });
const endpoints = ["External", "Azure"].map((kind, at) =>
  resource("azure-native:trafficmanager:Endpoint", `e${at}`, { profileName: "p", endpointType: `${kind}Endpoints` }),
);
const ipGroup = resource("azure:network/iPGroup:IPGroup", "ips", { name: "office" });
const ranges = ["10.0.1.0/24", "10.0.2.0/24"].map((cidr, at) =>
  resource("azure:network/iPGroupCIDR:IPGroupCIDR", `range${at}`, { ipGroupId: ref("ips"), cidr }),
);
const cluster = resource("azure-native:containerservice:ManagedCluster", "aks", {
  resourceName: "aks",
  agentPoolProfiles: [{ name: "system" }],
});
const pools = ["b", "a"].map((name) =>
  resource("azure-native:containerservice:AgentPool", name, { resourceName: "aks", agentPoolName: name }),
);
const twin = (name: string) =>
  resource("azure-native:network:Subnet", name, { virtualNetworkName: "hub", subnetName: "x" });

test.each<[string, Rule, string, TestResource, TestResource[]]>([
  ["children of both providers", singleOwner, "inline-and-standalone", network(), subnets],
  ["children of several ARM types", singleOwner, "inline-and-standalone", profile, endpoints],
  ["the resource that it repeats", singleOwner, "duplicate-resource", twin("second"), [twin("first")]],
  ["the children of an ignored list", externallyManagedFields, "ignored-child-list", network(["subnets"]), subnets],
  ["what an absent list clears", externallyManagedFields, "set-by-another-resource", ipGroup, ranges],
  ["the pools of a cluster", externallyManagedFields, "inline-and-standalone", cluster, pools],
])("one finding is about %s", async (_, rule, kind, subject, others) => {
  expect(await aboutIn(rule, [subject, ...others])).toEqual([{ kind, about: others.map(urnOf).sort() }]);
});
