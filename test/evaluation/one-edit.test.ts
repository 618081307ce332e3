import { createOnlyFields } from "../../policies/rules/create-only-fields";
import { externallyManagedFields } from "../../policies/rules/externally-managed-fields";
import { auditOf } from "../command/in-process";
import { runPack } from "../support/pack";

const POLICY = externallyManagedFields.name;
const server = {
  type: "azure-native:dbforpostgresql:Server",
  inputs: {
    availabilityZone: "1",
    highAvailability: { mode: "ZoneRedundant", standbyAvailabilityZone: "2" },
    storage: { autoGrow: "Enabled", storageSizeGB: 32 },
  },
};
const ownFindings = (resource: typeof server, config?: object) =>
  auditOf([resource], config).findings.filter(({ policy }) => policy === POLICY);

test.each([true, false])(
  "one `ignoreChanges` list is one finding, led by the worst harm (preview: %s)",
  async (isPreview) => {
    const { found, messages } = await runPack(externallyManagedFields, server, { isPreview });
    expect(found).toEqual(["auto-grown-storage storage.storageSizeGB"]);
    expect(messages[0]).toContain(
      "[azure-picked-zone] `availabilityZone` and `highAvailability.standbyAvailabilityZone`: A failover",
    );
    expect(messages[0]).toContain(
      "\nAdd `storage.storageSizeGB`, `availabilityZone` and `highAvailability.standbyAvailabilityZone` to `ignoreChanges`.",
    );
    expect(ownFindings(server).map(({ problem, advice }) => `${problem}\n${advice}`)).toEqual([
      messages[0]!.replace(/^\S+ \S+ /, ""),
    ]);
  },
);

test("a waiver for one input leaves the others", async () => {
  const waivers = [{ resource: "*", path: "storage", reason: "Known." }];
  const { found, messages } = await runPack(externallyManagedFields, server, { options: { waivers } });
  expect(found).toEqual(["azure-picked-zone availabilityZone"]);
  expect(messages[0]).not.toContain("storage");
});

test("a baseline covers each input, and no input that comes later", () => {
  const before = { ...server, inputs: { ...server.inputs, storage: { autoGrow: "Disabled", storageSizeGB: 32 } } };
  const { baseline } = auditOf([before]);
  expect(ownFindings(before, baseline).map(({ status }) => status)).toEqual(["waived"]);
  expect(ownFindings(server, baseline).filter(({ status }) => status !== "waived")).toMatchObject([
    { path: "storage.storageSizeGB" },
  ]);
});

test("an input's other cure is kept", async () => {
  const subscription = { type: "azure:eventgrid/eventSubscription:EventSubscription", inputs: { webhookEndpoint: {} } };
  expect((await runPack(externallyManagedFields, subscription)).messages).toEqual([
    expect.stringMatching(/to `ignoreChanges`.* another cure for `webhookEndpoint.maxEventsPerBatch` and .*: Set it/),
  ]);
});

test("the create-only inputs of one resource are one finding", async () => {
  const copy = { type: "azure-native:sql:Database", inputs: { createMode: "Copy", sourceDatabaseId: "id" } };
  expect((await runPack(createOnlyFields, copy)).messages).toEqual([
    expect.stringContaining("Keep the inputs, and add `createMode` and `sourceDatabaseId` to `ignoreChanges`."),
  ]);
});
