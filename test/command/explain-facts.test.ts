import { exportOf, useScratch } from "./support";

const scratch = useScratch();

const stateOf = (type: string, name: string, inputs: object, version = "3_28_0") => ({
  urn: `urn:pulumi:dev::shop::${type}::${name}`,
  type,
  custom: true,
  inputs,
  provider: `urn:pulumi:dev::shop::pulumi:providers:${type.split(":")[0]}::default_${version}::1`,
});

function explained(steps: { op: string; oldState?: any; newState?: any }[], config: object = {}) {
  const plan = { steps: steps.map((step) => ({ ...step, urn: (step.oldState ?? step.newState).urn })) };
  const args = ["explain", "-", "--format=json", "--config", scratch.write("policy.json", config)];
  return JSON.parse(scratch.run(args, JSON.stringify(plan)).stdout).resources;
}

function causeOf(type: string, before: object, after: object, version?: string, config?: object) {
  const [oldState, newState] = [before, after].map((inputs) => stateOf(type, "it", inputs, version));
  return explained([{ op: "update", oldState, newState }], config)[0].changes[0].cause;
}

test.each([
  ["5_89_0", "externally-managed"],
  ["6_40_0", "real"],
])("a fact that ends with classic 6.0 explains a MySQL zone on %s as %s", (version, cause) => {
  expect(causeOf("azure:mysql/flexibleServer:FlexibleServer", { zone: "2" }, {}, version)).toBe(cause);
});

test("a team's own facts give a cause", () => {
  const type = "azure-native:web:WebApp";
  const facts = [{ kind: "create-only", types: [type], path: "reserved", source: "x" }];
  expect(causeOf(type, {}, { reserved: true })).toBe("real");
  expect(causeOf(type, {}, { reserved: true }, undefined, { "create-only-fields": { facts } })).toBe("create-only");
});

const peering = (virtualNetworkName: string, virtualNetworkPeeringName: string) => ({
  virtualNetworkName,
  virtualNetworkPeeringName,
});
const api = (revision: string) => ({ apiManagementName: "gateway", name: "orders", revision });
const link = (accountName: string, blobName: string) => ({ accountName, containerName: "files", blobName });

test.each<[string, object, object]>([
  ["azure-native:network:VirtualNetworkPeering", peering("hub", "spoke"), peering("spoke", "hub")],
  ["azure:apimanagement/api:Api", api("1"), api("2")],
  ["azure-native:storage:Blob", link("a", "b"), link("b", "a")],
])("two of %s are one object only if every name is in its place", (type, one, other) => {
  const isPaired = (created: object) => {
    const [oldState, newState] = [
      stateOf(type, "old", { resourceGroupName: "rg", ...one }),
      stateOf(type, "new", { resourceGroupName: "rg", ...created }),
    ];
    return (
      "sameObjectAs" in
      explained([
        { op: "delete", oldState },
        { op: "create", newState },
      ])[0]
    );
  };
  expect([isPaired(one), isPaired(other)]).toEqual([true, false]);
});

test("a finding carries its fact's source in JSON and in SARIF", () => {
  const state = JSON.stringify(
    exportOf("dev", [{ type: "azure:dns/nsRecord:NsRecord", name: "a", inputs: { records: ["b", "a"] } }]),
  );
  const report = (format: string) => JSON.parse(scratch.run(["audit", "-", "--format", format], state).stdout);
  const factSource = expect.stringMatching(/^https:.*dns_ns_record_resource\.go$/);
  expect(report("json").findings).toMatchObject([{ factSource }]);
  expect(report("sarif").runs[0].results).toMatchObject([{ properties: { factSource } }]);
});
