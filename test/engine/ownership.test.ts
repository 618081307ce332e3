import * as pulumi from "@pulumi/pulumi";
import { apiVersionsOf } from "../../policies/catalog/api-versions";
import { whileAzureHolds } from "../../tools/offline/stand-in-cloud";
import { policyPage, programOf, samplesIn } from "../support/doc-samples";
import { foundIn, useSandbox } from "../support/engine";
import { urnOf } from "../support/pack";

const sandbox = useSandbox();

type Created = pulumi.CustomResource & Record<"name", pulumi.Output<string>>;

const create = (type: string, name: string, inputs: object, options: pulumi.CustomResourceOptions = {}) =>
  new pulumi.CustomResource(type, name, { name: undefined, ...inputs }, options) as Created;

const SUBNET = "azure-native:network:Subnet";

function network(inputs: object = {}) {
  const group = create("azure-native:resources:ResourceGroup", "group", {});
  const vnet = create("azure-native:network:VirtualNetwork", "vnet", { resourceGroupName: group.name, ...inputs });
  return { resourceGroupName: group.name, virtualNetworkName: vnet.name };
}

function faultyProgram() {
  const place = network({ subnets: [{ name: "db" }] });
  const { resourceGroupName } = place;
  create(SUBNET, "apps", { ...place, subnetName: "apps" });
  create("azure:network/subnet:Subnet", "twin", { ...place, name: "APPS" });
  const plan = create("azure:appservice/servicePlan:ServicePlan", "plan", { resourceGroupName, workerCount: 2 });
  create("azure:appservice/servicePlan:ServicePlan", "fixed", { resourceGroupName, workerCount: 2 });
  create("azure-native:monitor:AutoscaleSetting", "scale", {
    resourceGroupName,
    enabled: true,
    targetResourceUri: plan.id,
    profiles: [{ capacity: { minimum: "1", maximum: "5" } }],
  });
}

const ownershipFindings = (result: Parameters<typeof foundIn>[0]) =>
  foundIn(result).filter((line) => /^(single-owner|externally-managed-fields) /.test(line));

test("finds the same owners on a first preview and on the deployed stack", async () => {
  const expected = [
    "externally-managed-fields plan autoscaled-count workerCount",
    "single-owner twin duplicate-resource",
    "single-owner vnet inline-and-standalone subnets",
  ];
  const first = await sandbox().preview(faultyProgram);
  expect(ownershipFindings(first)).toEqual(expected);
  expect(first.exitCode).not.toBe(0);

  expect(await sandbox().up(faultyProgram, { pack: null })).toMatchObject({ exitCode: 0 });
  expect(ownershipFindings(await sandbox().preview(faultyProgram))).toEqual(expected);
});

test("compares role assignments once their scope is known", async () => {
  const program = () => {
    const group = create("azure-native:resources:ResourceGroup", "group", {});
    const inputs = { scope: group.id, principalId: "me", roleDefinitionName: "Reader" };
    for (const name of ["first", "second"]) create("azure:authorization/assignment:Assignment", name, inputs);
  };
  expect(ownershipFindings(await sandbox().preview(program))).toEqual([]);
  expect(await sandbox().up(program, { pack: null })).toMatchObject({ exitCode: 0 });
  expect(ownershipFindings(await sandbox().preview(program))).toEqual(["single-owner second duplicate-resource"]);
});

test("keeps apart the subscriptions of two providers", async () => {
  const result = await sandbox().preview(() => {
    for (const subscriptionId of ["one", "two"]) {
      const provider = new pulumi.ProviderResource("azure-native", subscriptionId, { subscriptionId });
      const inputs = { resourceGroupName: "rg", virtualNetworkName: "hub", subnetName: "apps" };
      create(SUBNET, subscriptionId, inputs, { provider });
    }
  });
  expect(ownershipFindings(result)).toEqual([]);
  expect(result).toMatchObject({ exitCode: 0 });
});

test("does not block a renamed resource, or one that --target leaves out", async () => {
  const withSubnets =
    (...names: string[]) =>
    () => {
      const place = network();
      for (const name of names) create(SUBNET, name, { ...place, subnetName: "apps" });
    };
  expect(await sandbox().up(withSubnets("old"), { pack: null })).toMatchObject({ exitCode: 0 });

  const target = (name: string) => ["--target", urnOf({ type: SUBNET, name })];
  for (const [program, flags] of [
    [withSubnets("new"), []],
    [withSubnets("new"), target("new")],
    [withSubnets("old", "new"), target("old")],
  ] as const) {
    const result = await sandbox().preview(program, { flags });
    expect(ownershipFindings(result)).toEqual([]);
    expect(result).toMatchObject({ exitCode: 0 });
  }
});

test("the worked example on the page of single-owner deletes nothing, and then stays still", async () => {
  const samples = samplesIn(policyPage("single-owner"));
  const [before, moved] = ["Wrong", "Moving a deployed stack to one owner"].map((title) =>
    samples.find(({ heading }) => heading === title)!,
  );
  expect(await sandbox().up(programOf(before!), { pack: null })).toMatchObject({ exitCode: 0 });

  const db = { resourceGroupName: "network", virtualNetworkName: "hub0a1b2c3d", subnetName: "db" };
  const azureApiVersion = apiVersionsOf(SUBNET)[3]!.default!.text;
  const policies = { privateEndpointNetworkPolicies: "Disabled", privateLinkServiceNetworkPolicies: "Enabled" };
  const azure = { db: () => ({ ...db, ...policies, addressPrefix: "10.0.1.0/24", azureApiVersion }) };
  const preview = await whileAzureHolds(azure, () => sandbox().preview(programOf(moved!), { flags: ["--json"] }));
  const steps: { op: string; urn: string }[] = JSON.parse(preview.stdout).steps;
  const changes = steps.filter(({ op }) => op !== "same").map(({ op, urn }) => `${op} ${urn.split("::").at(-1)}`);
  expect(changes.sort()).toEqual(["import db", "update hub"]);
  expect(await whileAzureHolds(azure, () => sandbox().up(programOf(moved!)))).toMatchObject({
    exitCode: 0,
    violations: [],
  });

  const withoutImport = programOf({ ...moved!, code: moved!.code.replace(/\{ import: .* \},/, "") });
  const last = await sandbox().preview(withoutImport, { flags: ["--expect-no-changes"] });
  expect(last).toMatchObject({ exitCode: 0, violations: [] });
});
