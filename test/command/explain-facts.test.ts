import { stateOf, type Step, update, usePlans } from "../support/plans";
import { exportOf } from "./support";

const { scratch, write: planWith, reportOn } = usePlans();

const explained = async (steps: Step[], unchanged = false) => (await reportOn(steps, { unchanged })).resources[0]!;

test.each([
  ["5_89_0", "externally-managed"],
  ["6_40_0", "real"],
])("a fact that ends with classic 6.0 explains a MySQL zone on %s as %s", async (version, cause) => {
  const { changes } = await explained(update("azure:mysql/flexibleServer:FlexibleServer", { zone: "2" }, {}, version));
  expect(changes).toMatchObject([{ cause }]);
});

test.each([
  ["2027-03-01T02:00:00Z", "2027-03-04T02:00:00Z", true, "clock"],
  ["2027-03-01", "2027-03-02", true, "clock"],
  ["2027-03-01T02:00:00Z", "2027-03-04T02:00:00Z", false, "real"],
  ["2027-03-01T02:00:00Z", "2027-03-04T03:00:00Z", true, "real"],
])("a start time from %s to %s, with --unchanged %s, has the cause %s", async (before, after, unchanged, cause) => {
  const steps = update("azure-native:automation:Schedule", { startTime: before }, { startTime: after });
  expect((await explained(steps, unchanged)).changes).toMatchObject([{ cause }]);
});

test.each([
  ["3_11_0", "provider"],
  ["3_28_0", "program"],
])("`reserved: false` on a web app under azure-native %s comes from the %s", async (version, origin) => {
  expect(await explained(update("azure-native:web:WebApp", {}, { reserved: false }, version))).toMatchObject({
    origin,
  });
});

test.each([
  [{ availabilityZones: ["1", "2"] }, { zones: ["1", "2"] }, "renamed-input"],
  [{ availabilityZones: ["1", "2"] }, { zones: ["1"] }, "real"],
  [{ nodePublicIpPrefixId: "a" }, { podSubnetId: "a" }, "real"],
  [{ tags: { teamName: "a" } }, { tags: { team: "a" } }, "real"],
])("a node pool's move from %j to %j, which no notice records, is %s", async (before, after, cause) => {
  const type = "azure:containerservice/kubernetesCluster:KubernetesCluster";
  const { changes } = await explained(update(type, { defaultNodePool: before }, { defaultNodePool: after }));
  expect(new Set(changes.map((change) => change.cause))).toEqual(new Set([cause]));
});

test("a team's own facts give a cause", async () => {
  const type = "azure-native:web:WebApp";
  const steps = update(type, {}, { reserved: true });
  expect((await explained(steps)).changes).toMatchObject([{ cause: "real" }]);

  const facts = [{ kind: "create-only", types: [type], path: "reserved", source: "x" }];
  const config = scratch.write("policy.json", { "create-only-fields": { facts } });
  expect(scratch.run(["explain", planWith(steps), "--config", config]).stdout).toContain("reserved: create-only");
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
  ["azure:keyvault/secret:Secret", { keyVaultId: "a", name: "key" }, { keyVaultId: "b", name: "key" }],
  ["azure-native:storage:Blob", link("a", "b"), link("b", "a")],
])("two of %s are one object only if every name is in its place", async (type, one, other) => {
  const placed = (name: string, names: object) => stateOf(type, name, { resourceGroupName: "rg", ...names });
  const partnerOf = async (created: object) =>
    (
      await explained([
        { op: "delete", oldState: placed("old", one) },
        { op: "create", newState: placed("new", created) },
      ])
    ).sameObjectAs;
  expect([await partnerOf(one), await partnerOf(other)]).toEqual([expect.stringMatching(/::new$/), undefined]);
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
