import { z } from "zod";
import { configure, optionsSchemaOf } from "../../policies/evaluation/configure";
import { allowedApiVersions } from "../../policies/rules/allowed-api-versions";
import { runPack, secret, type TestResource, unknown } from "../support/pack";
import { arm, byDefault, deployment, explicit, generic, local, SOME_INPUTS } from "../support/versions";

const run = (resource: TestResource, options: object = {}) => runPack(allowedApiVersions, resource, { options });
const STORAGE = "Microsoft.Storage/storageAccounts";
const ACCOUNT = "storage:StorageAccount";
const CLUSTER = "containerservice:ManagedCluster";
const IN_TEMPLATE = "properties.template.resources[0].apiVersion";

describe("by default", () => {
  test.each<[string, TestResource]>([
    ["a stable pin", local(ACCOUNT, "v20230501")],
    ["a default preview", byDefault("dns:Zone", "3.28.0", "2023-07-01-preview")],
    ["a default that retires", byDefault("keyvault:Vault", "3.28.0", "2024-11-01")],
    ["a preview that is the newest version", local("dns:Zone", "v20230701preview")],
    ["a pin of the provider's default", explicit("servicebus:Namespace", "v20220101preview")],
    [
      "a preview whose stable version only the next major has",
      explicit("containerregistry:Registry", "v20241101preview"),
    ],
    ["a stable version newer than the catalog", local(ACCOUNT, "v20290101")],
    ["a preview newer than the catalog", local(ACCOUNT, "v20290101preview")],
    ["a major newer than the catalog", local(CLUSTER, "v20250302preview", { version: "99.0.0" })],
    ["a type newer than the catalog", local("storage:Silo", "v20200101preview")],
    ["an ARM type that the catalog lacks", generic("Contoso.Things/widgets", "2020-01-01-preview")],
    ["a fleet at a version that retires for clusters", generic("Microsoft.ContainerService/fleets", "2024-05-02")],
    ["the first version after a retirement", generic("Microsoft.ApiManagement/service", "2021-08-01")],
    [
      "an extension of a retiring namespace",
      generic("Microsoft.KeyVault/vaults/v/providers/Microsoft.Authorization/locks", "2020-05-01"),
    ],
    ["an unknown version", generic(STORAGE, unknown)],
    ["an unknown type", generic(STORAGE, "2020-08-01-preview", { resourceType: unknown })],
    [
      "a child of several parents, with the parent unknown",
      generic("Microsoft.Sql/databases", "2014-04-01", { parentResourcePath: unknown }),
    ],
    ["a path in which types and names do not take turns", generic("Microsoft.Sql/servers/databases", "2014-04-01")],
    ["a number", generic(STORAGE, 2024)],
    ["an ignored version", { ...generic(STORAGE, "latest"), ignoreChanges: ["apiVersion"] }],
    ["an API's own apiVersion", { type: "azure-native:apimanagement:Api", inputs: { apiVersion: "v1" } }],
  ])("passes %s", async (_, resource) => {
    expect((await run(resource)).found).toEqual([]);
  });

  test.each([
    "2029-01-01-Preview",
    "2029-01-01-privatepreview",
    "2029-01-01-beta",
    "2029-01-01-alpha",
    "2029-01-01-rc",
  ])("takes the form of %s", async (version) => {
    expect((await run(generic(STORAGE, version))).found).toEqual([]);
  });

  test.each(["v20240101", "20240101", "2024-1-1", "2024-02-30", "2024-01-01preview", "2024-01-01 ", "latest", ""])(
    "reports %j as malformed",
    async (version) => {
      expect((await run(generic(STORAGE, version))).found).toEqual(["malformed-version apiVersion"]);
    },
  );

  test.each<[string, TestResource, string]>([
    ["a local package's preview", local(CLUSTER, "v20250302preview"), "preview-version"],
    ["the same without a provider version", local(CLUSTER, "v20250302preview", { version: null }), "preview-version"],
    ["a moved type's preview", explicit("cache:Redis", "v20240401preview"), "preview-version"],
    [
      "a preview of the stable version's day",
      generic("Microsoft.Sql/servers", "2023-08-01-preview"),
      "preview-version apiVersion",
    ],
    [
      "a child's preview",
      generic(`${STORAGE}/a/blobServices/default/containers`, "2020-08-01-preview"),
      "preview-version apiVersion",
    ],
    ["an AKS preview", explicit(CLUSTER, "v20240902preview"), "retiring-version"],
    ["an AKS child", local("containerservice:AgentPool", "v20240402preview"), "retiring-version"],
    [
      "a retirement under a newer provider",
      local("keyvault:Vault", "v20230701", { version: "3.99.0" }),
      "retiring-version",
    ],
    ["a 1.x module", explicit("apimanagement:Api", "v20201201", { version: "1.104.0" }), "retiring-version"],
    ["an ARM type in another case", generic("MICROSOFT.SQL/Servers", "2014-04-01"), "retiring-version apiVersion"],
    ["a secret version", generic("Microsoft.Sql/servers", secret("2014-04-01")), "retiring-version apiVersion"],
    [
      "the only child of its name, with the parent unknown",
      generic("Microsoft.KeyVault/secrets", "2023-07-01", { parentResourcePath: unknown }),
      "retiring-version apiVersion",
    ],
    [
      "a malformed version of an unknown type",
      generic(STORAGE, "v1", { resourceType: unknown }),
      "malformed-version apiVersion",
    ],
  ])("reports %s", async (_, resource, finding) => {
    expect((await run(resource)).found).toEqual([finding]);
  });

  test("gives the step that fits each source", async () => {
    const adviceFor = async (resource: TestResource) => (await run(resource)).messages[0]?.split(/\n| To keep/)[1];
    expect(await adviceFor(explicit(CLUSTER, "v20240402preview"))).toBe(
      "To use API version 2024-05-01, take `ManagedCluster` from the module `containerservice/v20240501`.",
    );
    expect(await adviceFor(local("keyvault:Vault", "v20230701"))).toBe(
      "To use API version 2026-02-01, run `pulumi package add azure-native keyvault v20260201` and use `Vault` from that package. " +
        "Give the resource an alias to its old type, `azure-native_keyvault_v20230701:keyvault:Vault`, or Pulumi can replace the resource. " +
        "From 2026-02-01 on, a new vault uses RBAC unless `enableRbacAuthorization` is false.",
    );
    expect(await adviceFor(explicit("keyvault:Vault", "v20230701"))).toContain(
      "Upgrade to azure-native 3.28. The upgrade alone is not enough: to use API version 2026-02-01, also run " +
        "`pulumi package add azure-native keyvault v20260201` and use `Vault` from that package. Give the resource an alias",
    );
    expect((await run(generic("Microsoft.Sql/servers", "2014-04-01"))).messages).toEqual([
      "[retiring-version] apiVersion: In 166 days, on 2027-06-30, Azure switches off API version 2014-04-01 of " +
        "Microsoft.Sql/servers.\nWrite 2023-08-01 instead, and check that the resource's properties are valid in that version. " +
        'To keep this version, list 2014-04-01 under "Microsoft.Sql/servers" in the option `exceptions`.',
    ]);
  });

  test("repeats neither a malformed version nor an ARM type that the catalog lacks", async () => {
    const resources = [generic(STORAGE, "hunter2", {}, "a"), generic("Microsoft.Sql/hunter2", "2014-04-01", {}, "b")];
    const { found, messages } = await runPack(allowedApiVersions, resources);
    expect(found).toEqual(["a malformed-version apiVersion", "b retiring-version apiVersion"]);
    expect(messages.join()).not.toContain("hunter2");
  });
});

describe("with options", () => {
  const allow = (key: string, ...versions: string[]) => ({ allow: { [key]: versions } });
  const accountAt = (version: string) => byDefault(ACCOUNT, "3.28.0", version);

  test.each<[string, object, TestResource]>([
    ["a listed version", allow("storage:*", "2023-05-01"), local(ACCOUNT, "v20230501")],
    ["versions as people type them", allow(" STORAGE:* ", " V20230501 "), local(ACCOUNT, "v20230501")],
    [
      "a listed preview",
      { ...allow(CLUSTER, "2025-03-02-Preview"), preview: "never" },
      local(CLUSTER, "v20250302preview"),
    ],
    ["a listed version that retires", allow("sql:*", "2014-04-01"), generic("Microsoft.Sql/servers", "2014-04-01")],
    [
      "a listed version below the floor",
      { ...allow(STORAGE, "2021-09-01"), minimum: "2023-01-01" },
      generic(STORAGE, "2021-09-01"),
    ],
    [
      "a version of either matching key",
      { allow: { "storage:*": ["2024-01-01"], [STORAGE]: ["2025-01-01"] } },
      accountAt("2024-01-01"),
    ],
    [
      "a child of the key's type",
      allow(STORAGE, "2025-01-01"),
      byDefault("storage:BlobContainer", "3.28.0", "2024-01-01"),
    ],
    ["a type without an API version", allow("storage:*", "2025-01-01"), byDefault("storage:Blob", "3.28.0")],
    [
      "the generic resource's own default",
      allow("resources:*", "2025-01-01"),
      generic(STORAGE, "2024-01-01", { azureApiVersion: "2024-03-01" }),
    ],
    ["a 3.x default that is not known", allow(ACCOUNT, "2025-01-01"), byDefault(ACCOUNT, "3.2.99")],
    ["a 2.x default that changed later", allow("dns:Zone", "2016-04-01"), byDefault("network:Zone", "2.0.0")],
    ["a default without a provider version", allow(ACCOUNT, "2025-01-01"), byDefault(ACCOUNT, null)],
    [
      "a record set under a key for one record type",
      allow("Microsoft.Network/dnsZones/A", "2018-05-01"),
      byDefault("dns:RecordSet", "3.28.0"),
    ],
    [
      "an ARM type that other Pulumi types share",
      allow("resources:DeploymentAtScope", "2024-03-01"),
      generic("Microsoft.Resources/deployments", "2022-09-01"),
    ],
    ["a classic resource", allow("*", "2025-01-01"), { type: "azure:storage/account:Account", inputs: SOME_INPUTS }],
    ["a pin at the floor", { minimum: "v20230101" }, generic(STORAGE, "2023-01-01")],
    ["a default below the floor", { minimum: "2025-01-01" }, accountAt("2024-01-01")],
    ["a type with nothing as new as the floor", { minimum: "2029-01-01" }, local(ACCOUNT, "v20230501")],
    ["a floor that only a preview reaches", { minimum: "2023-01-01" }, local("dns:Zone", "v20180501")],
    [
      "a floor on a type that the catalog lacks",
      { minimum: "2023-01-01" },
      generic("Contoso.Things/widgets", "2015-01-01"),
    ],
    ["any preview under always", { preview: "always" }, local(CLUSTER, "v20250302preview")],
    ["a default preview under never", { preview: "never" }, byDefault("dns:Zone", "3.28.0", "2023-07-01-preview")],
  ])("passes %s", async (_, options, resource) => {
    expect((await run(resource, options)).found).toEqual([]);
  });

  test.each<[string, object, TestResource, string]>([
    ["an unlisted pin", allow("storage:*", "2024-01-01"), local(ACCOUNT, "v20230501"), "not-allowed"],
    ["an unlisted default", allow(ACCOUNT, "2025-01-01"), accountAt("2024-01-01"), "not-allowed"],
    ["a 2.x default", allow(ACCOUNT, "2025-01-01"), byDefault(ACCOUNT, "2.40.0"), "not-allowed"],
    ["a 1.x default", allow(ACCOUNT, "2025-01-01"), byDefault(ACCOUNT, "1.104.0"), "not-allowed"],
    [
      "a typed resource by its ARM type",
      allow("microsoft.web/SITES", "2025-03-01"),
      byDefault("web:WebApp", "3.28.0"),
      "not-allowed",
    ],
    [
      "a typed child by a glob over its parent",
      allow("Microsoft.Network/virtualNetworks/*", "2025-01-01"),
      local("network:Subnet", "v20230201"),
      "not-allowed",
    ],
    [
      "a record set by a glob over all record types",
      allow("Microsoft.Network/dnsZones/*", "2018-05-01"),
      byDefault("dns:RecordSet", "3.28.0"),
      "not-allowed",
    ],
    [
      "a moved token by its new name",
      allow("privatedns:*", "2024-06-01"),
      byDefault("network:PrivateZone", "2.92.3"),
      "not-allowed",
    ],
    [
      "a moved token by its old name",
      allow("network:PrivateZone", "2024-06-01"),
      byDefault("network:PrivateZone", "2.92.3"),
      "not-allowed",
    ],
    [
      "a generic resource by module and type",
      allow(ACCOUNT, "2025-01-01"),
      generic(STORAGE, "2024-01-01"),
      "not-allowed apiVersion",
    ],
    [
      "a template's resource by module and type",
      allow("web:AppServicePlan", "2024-04-01"),
      deployment([arm("Microsoft.Web/serverfarms", "2022-03-01")]),
      `not-allowed ${IN_TEMPLATE}`,
    ],
    [
      "an ARM type that the catalog lacks by a glob",
      allow("Microsoft.Storage/*", "2025-01-01"),
      generic("Microsoft.Storage/silos", "2024-01-01"),
      "not-allowed apiVersion",
    ],
    [
      "a malformed version under a key",
      allow(ACCOUNT, "2024-01-01"),
      generic(STORAGE, "v20240101"),
      "malformed-version apiVersion",
    ],
    ["a pin below the floor", { minimum: "2023-01-01" }, explicit(ACCOUNT, "v20220901"), "below-minimum"],
    ["the newest preview under never", { preview: "never" }, local("dns:Zone", "v20230701preview"), "preview-version"],
    ["a retiring preview under always", { preview: "always" }, local(CLUSTER, "v20240902preview"), "retiring-version"],
  ])("reports %s", async (_, options, resource, finding) => {
    expect((await run(resource, options)).found).toEqual([finding]);
  });

  test("does not send anyone to an older version", async () => {
    expect((await run(local(ACCOUNT, "v20250101"), allow(ACCOUNT, "2023-05-01"))).messages).toEqual([
      "[not-allowed] API version 2025-01-01 of storage:StorageAccount is not allowed. For this type, the option `allow` permits only: 2023-05-01.\n" +
        "azure-steady knows no version to move to that is at least as new, passes this policy's options and is available to this resource. " +
        'To keep this version, list 2025-01-01 under "storage:StorageAccount" in the option `allow`.',
    ]);
  });

  test.each<[object, string]>([
    [allow("storage:StorageAcount", "2024-01-01"), 'Did you mean "storage:StorageAccount"?'],
    [allow("azure-native:storage:Queue", "2024-01-01"), 'Did you mean "storage:Queue"?'],
    [allow("storag:*", "2024-01-01"), 'Did you mean "storage:*"?'],
    [allow("Microsoft.Storage/storageAccount", "2024-01-01"), `Did you mean "${STORAGE}"?`],
    [allow("Microsoft.Storge/*", "2024-01-01"), 'Did you mean "Microsoft.Storage/*"?'],
    [allow(ACCOUNT), "must list at least one version."],
    [allow(ACCOUNT, "2025-03-02-prevew"), 'Did you mean "2025-03-02-preview"?'],
    [
      { minimum: "2024/1/5" },
      'minimum must be an API version, such as 2024-01-01 or v20250302preview. Did you mean "2024-01-05"?',
    ],
    [{ minimum: "2024-13-01" }, 'Did you mean "2024-01-13"?'],
    [{ minimum: "latest" }, "minimum must be an API version, such as 2024-01-01 or v20250302preview."],
    [{ preview: "when_newest" }, 'Did you mean "when-newest"?'],
  ])("refuses %j", (options, message) => {
    expect(() => configure(allowedApiVersions, options)).toThrow(message);
  });

  test("takes a key for an ARM type that only templates can deploy", () => {
    expect(() =>
      configure(allowedApiVersions, allow("Microsoft.KeyVault/vaults/accessPolicies", "2026-02-01")),
    ).not.toThrow();
  });

  test("has a JSON Schema", () => {
    expect(z.toJSONSchema(optionsSchemaOf(allowedApiVersions), { io: "input" }).properties).toMatchObject({
      allow: { type: "object", additionalProperties: { type: "array", items: { type: "string" } } },
      minimum: { anyOf: [{ type: "string" }, { type: "object" }] },
    });
  });
});
