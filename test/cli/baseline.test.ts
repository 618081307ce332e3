import { existsSync, readdirSync, readFileSync } from "node:fs";
import * as pulumi from "@pulumi/pulumi";
import { Sandbox } from "../../tools/offline/sandbox";
import { foundIn } from "../support/engine";
import { add, addresses, NS_RECORD, RECORD_SET, recordSet, useWorkspace } from "./support";

const workspace = useWorkspace();

function program() {
  const resourceGroupName = add("azure-native:resources:ResourceGroup", "group", { location: "westeurope" }).name;
  add(RECORD_SET, "*.a\\b", recordSet("*", pulumi.secret(addresses(77, 66))));
  add(RECORD_SET, "waived", recordSet("b", addresses(2, 1)));
  add(NS_RECORD, "servers", { resourceGroupName, zoneName: "example.com", record: [{ nsdname: "ns1.example.net" }] });
  const network = add("azure-native:network:VirtualNetwork", "network", { resourceGroupName, subnets: [] });
  const inNetwork = { resourceGroupName, virtualNetworkName: network.name };
  add("azure-native:network:Subnet", "subnet", inNetwork);
  return inNetwork;
}

const earlier = { resource: "*::waived", reason: "Ours." };
const given = {
  all: "mandatory",
  "provider-defaults": "remediate",
  "records-over-record": "mandatory",
  "sorted-set-fields": { includeProviderSets: true, waivers: [earlier] },
  "upgrade-ready": "disabled",
};
const read = (name: string) => JSON.parse(readFileSync(workspace.path(name), "utf8"));
const writeBaseline = (config: string, target: string, ...files: string[]) =>
  workspace.run(["audit", "state.json", ...files, "--config", config, "--write-baseline", target]);

beforeAll(async () => {
  await workspace.deploy(program);
  workspace.write("state.json", await workspace.export("--show-secrets"));
  const result = writeBaseline(workspace.write("given.json", given), "baseline.json");
  expect(result).toMatchObject({ status: 0, stderr: "azure-steady: wrote baseline.json with 3 new waivers.\n" });
});

test("it keeps the configuration, and adds one exact waiver for each finding", () => {
  const waiver = (resource: string, path: string) => ({
    resource: `urn:pulumi:dev::example::${resource}`,
    path,
    kind: expect.any(String),
    fault: expect.stringMatching(/^[\da-f]{16}$/),
    reason: expect.stringMatching(/^In the baseline of \d{4}-\d\d-\d\d\.$/),
  });
  expect(read("baseline.json")).toEqual({
    ...given,
    "records-over-record": { enforcementLevel: "mandatory", waivers: [waiver(`${NS_RECORD}::servers`, "record")] },
    "sorted-set-fields": {
      includeProviderSets: true,
      waivers: [earlier, waiver(`${RECORD_SET}::\\*.a\\\\b`, "aRecords")],
    },
    "single-owner": {
      waivers: [
        {
          ...waiver("azure-native:network:VirtualNetwork::network", "subnets"),
          about: "urn:pulumi:dev::example::azure-native:network:Subnet::subnet",
        },
      ],
    },
  });
});

test("a real preview passes with it, deployed or not, and fails without it", async () => {
  const config = read("baseline.json");
  expect(await workspace.sandbox.preview(program, { config })).toMatchObject({ exitCode: 0, violations: [] });
  expect((await workspace.sandbox.preview(program, { config: given })).exitCode).not.toBe(0);
  const fresh = await Sandbox.open();
  const first = await fresh.preview(program, { config }).finally(() => fresh.close());
  expect(first).toMatchObject({ exitCode: 0, violations: [] });
});

test("a new fault fails it, even on a name that an unescaped star would match", async () => {
  const withFault = () => {
    program();
    add(RECORD_SET, "new.a\\b", recordSet("c", addresses(2, 1)));
  };
  const result = await workspace.sandbox.preview(withFault, { config: read("baseline.json") });
  expect(result.exitCode).not.toBe(0);
  expect(foundIn(result)).toEqual([expect.stringMatching(/^sorted-set-fields new\.a\\b /)]);
});

test("a new standalone subnet under the waived network fails it", async () => {
  const withSubnet = () => add("azure-native:network:Subnet", "later", program());
  const { violations } = await workspace.sandbox.preview(withSubnet, { config: read("baseline.json") });
  expect(violations.map(({ message }) => message)).toEqual([expect.stringContaining('do not cover "later".')]);
});

test("written over its own configuration, it stays the same and leaves no other file", () => {
  const copy = workspace.write("own/policy.json", read("baseline.json"));
  expect(writeBaseline(copy, copy).status).toBe(0);
  expect(read(copy)).toEqual(read("baseline.json"));
  expect(readdirSync(workspace.path("own"))).toEqual(["policy.json"]);
});

test("what would be remediated is not waived, since that would stop its remediation", () => {
  const config = { all: "disabled", "sorted-set-fields": "remediate" };
  writeBaseline(workspace.write("remediate.json", config), "remediate.json");
  expect(read("remediate.json")).toEqual(config);
});

test("it is not written while a file is unreadable", () => {
  expect(writeBaseline("given.json", "partial.json", "missing.json").status).toBe(2);
  expect(existsSync(workspace.path("partial.json"))).toBe(false);
});

test("it does not take the place of a file that is audited", () => {
  expect(writeBaseline("given.json", "state.json")).toMatchObject({ status: 2, stdout: "" });
  expect(read("state.json")).toHaveProperty("deployment");
});

test("a place that cannot be written is named", () => {
  expect(writeBaseline("given.json", "no/folder.json")).toMatchObject({
    status: 2,
    stderr: "azure-steady: no/folder.json: no such file or directory.\n",
  });
});
