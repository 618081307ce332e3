import { resolveType } from "../../policies/facts/store";
import { Resource } from "../../policies/model/resource";
import { noDeprecated } from "../../policies/rules/no-deprecated";
import { NO_HORIZON, NOW, runPack, secret, type TestResource, unknown } from "../support/pack";

const of =
  (type: string) =>
  (inputs: object, rest: Partial<TestResource> = {}): TestResource => ({
    type,
    inputs: { resourceGroupName: "app", ...inputs },
    ...rest,
  });
const diagnostic = of("azure:monitoring/diagnosticSetting:DiagnosticSetting");
const keyVault = of("azure:keyvault/keyVault:KeyVault");
const recoveryVault = of("azure:recoveryservices/vault:Vault");
const account = of("azure:storage/account:Account");
const appService = of("azure:appservice/appService:AppService");
const webApp = of("azure-native:web:WebApp");
const blobService = of("azure-native:storage:BlobServiceProperties");
const metrics = [{ category: "AllMetrics" }];
const SNAPSHOTS = "automaticSnapshotPolicyEnabled";
const snapshots = { [SNAPSHOTS]: true };

test.each<[string, TestResource]>([
  ["the successor", diagnostic({ enabledMetrics: metrics })],
  ["a null", diagnostic({ metrics: null })],
  ["an ignored input", diagnostic({ metrics }, { ignoreChanges: ["metrics"] })],
  ["a parent of the wrong shape", diagnostic({ enabledLogs: "all" })],
  ["an unknown parent", diagnostic({ enabledLogs: unknown })],
  ["the release before the deprecation", diagnostic({ metrics }, { version: "6.23.0" })],
  ["the major before the deprecation", diagnostic({ metrics }, { version: "5.89.2" })],
  ["an input on a newer major", diagnostic({ metrics }, { version: "99.0.0" })],
  ["a type on a newer provider", appService({}, { version: "99.0.0" })],
  ["a major that the catalog lacks", appService({}, { version: "3.0.0" })],
  ["what the provider filled in", recoveryVault({ softDeleteEnabled: true, __defaults: ["softDeleteEnabled"] })],
  ["what the SDK filled in", webApp({ isXenon: false })],
  [
    "a number that the SDK filled in",
    of("azure-native:awsconnector:CloudFrontDistribution")({
      properties: { awsProperties: { distributionConfig: { defaultCacheBehavior: { defaultTTL: 86400 } } } },
    }),
  ],
  [
    "a string that the 2.x SDK filled in",
    of("azure-native:networkcloud:L2Network")({ hybridAksPluginType: "SRIOV" }, { version: "2.92.3" }),
  ],
  [
    "the location that Check filled in",
    of("azure-native:notificationhubs:NamespaceAuthorizationRule")({ location: "westeurope" }, { version: "2.92.3" }),
  ],
  [
    "an API version before the deprecation",
    of("azure-native:storage/v20210101:BlobServiceProperties")(snapshots, { version: "2.92.3" }),
  ],
  ["`record`", of("azure:dns/nsRecord:NsRecord")({ record: [] }, { version: "1.12.0" })],
  ["an input with a deprecated value", of("azure:maps/account:Account")({ skuName: "G2" })],
  ["an input about deprecation", of("azure-native:securityinsights:ContentPackage")({ isDeprecated: "true" })],
  [
    "a name that only one type of a union deprecates",
    of("azure-native:datafactory:Pipeline")({ activities: [{ logStorageSettings: {} }] }),
  ],
  ["a withdrawn notice", of("azure:hdinsight/kafkaCluster:KafkaCluster")({ roles: { kafkaManagementNode: {} } })],
  ["a type that supersedes another", of("azure:managedredis/managedRedis:ManagedRedis")({})],
  ["a type whose page mentions a retirement", of("azure:network/publicIp:PublicIp")({})],
  ["the successor of a twin", of("azure:authorization/assignment:Assignment")({})],
  ["an input that stays, and whose cure replaces", of("azure-native:app:ContainerApp")({ managedEnvironmentId: "id" })],
  ["a type that stays, and whose cure replaces", of("azure:compute/scaleSet:ScaleSet")({})],
  ["a type that the catalog lacks", of("azure:monitoring/brandNew:BrandNew")({ metrics })],
])("passes %s", async (_, resource) => {
  expect((await runPack(noDeprecated, resource)).found).toEqual([]);
});

test.each<[string, TestResource, string]>([
  ["a list", diagnostic({ metrics }), "metrics"],
  ["an unknown value", diagnostic({ metrics: unknown }), "metrics"],
  ["a secret", diagnostic({ metrics: secret(metrics) }), "metrics"],
  ["the release of the deprecation", diagnostic({ metrics }, { version: "6.24.0" }), "metrics"],
  ["no provider version", diagnostic({ metrics }, { version: null }), "metrics"],
  [
    "a member beside an unknown one",
    diagnostic({ enabledLogs: [unknown, { retentionPolicy: {} }] }),
    "enabledLogs[1].retentionPolicy",
  ],
  ["a default that the program wrote", recoveryVault({ softDeleteEnabled: true }), "softDeleteEnabled"],
  ["classic 5", account({ enableHttpsTrafficOnly: true }, { version: "5.89.2" }), "enableHttpsTrafficOnly"],
  ["native prose", blobService(snapshots), SNAPSHOTS],
  ["native 2", blobService(snapshots, { version: "2.92.3" }), SNAPSHOTS],
  ["an older native 3", blobService(snapshots, { version: "3.2.0" }), SNAPSHOTS],
  ["a local package", of("azure-native_storage_v20240101:storage:BlobServiceProperties")(snapshots), SNAPSHOTS],
  [
    "an explicit version",
    of("azure-native:storage/v20230501:BlobServiceProperties")(snapshots, { version: null }),
    SNAPSHOTS,
  ],
  [
    "a value that differs from the SDK's default",
    of("azure-native:awsconnector:CloudFrontDistribution")({
      properties: { awsProperties: { distributionConfig: { defaultCacheBehavior: { defaultTTL: 60 } } } },
    }),
    "properties.awsProperties.distributionConfig.defaultCacheBehavior.defaultTTL",
  ],
  [
    "an input in a recursive union",
    of("azure-native:datafactory:Pipeline")({ activities: [{ activities: [{ source: { sOQLQuery: "q" } }] }] }),
    "activities[0].activities[0].source.sOQLQuery",
  ],
])("reports %s", async (_, resource, path) => {
  expect((await runPack(noDeprecated, resource)).found).toEqual([`deprecated-input ${path}`]);
});

test.each<[string, TestResource, string[]]>([
  ["a default", recoveryVault({ softDeleteEnabled: true }), []],
  ["false", keyVault({ enableRbacAuthorization: false }), []],
  ["a scalar whose default is not known", account({ enableHttpsTrafficOnly: true }, { version: "5.89.2" }), []],
  [
    "a value that is no default",
    keyVault({ enableRbacAuthorization: true }),
    ["deprecated-input enableRbacAuthorization"],
  ],
  ["an object", account({ staticWebsite: {} }), ["deprecated-input staticWebsite"]],
])("without marks, judges %s", async (_, resource, found) => {
  expect((await runPack(noDeprecated, resource, { hideMarks: true })).found).toEqual(found);
});

const MAY_GO = "is deprecated, and a later release may remove it.";
const GOES_IN_7 = "is deprecated, and azure 7 is expected to drop it.";
const NO_ALIAS =
  "No alias carries the state over, so that replaces the resource, " +
  "unless you first set `retainOnDelete`, deploy, and take it out of the program, then import it.";
const CAN_REPLACE = "This change can replace the resource, so check the preview first.";

test.each<[string, TestResource, string]>([
  [
    "a twin",
    of("azure:role/assignment:Assignment")({}),
    `[deprecated-type] \`role.Assignment\` ${MAY_GO}\n` +
      "Use `authorization.Assignment` under the same name. Its alias carries the state over.",
  ],
  ...["6.40.0", "5.89.2"].map((version): [string, TestResource, string] => [
    `all successors on ${version}`,
    appService({}, { version }),
    `[deprecated-type] \`appservice.AppService\` ${GOES_IN_7}\n` +
      `Use \`appservice.LinuxWebApp\` or \`appservice.WindowsWebApp\`. ${NO_ALIAS}`,
  ]),
  [
    "a corrected successor",
    of("azure:appservice/sourceCodeToken:SourceCodeToken")({}),
    `[deprecated-type] \`appservice.SourceCodeToken\` ${GOES_IN_7}\nUse \`appservice.SourceControlToken\`. ${NO_ALIAS}`,
  ],
  [
    "a retired service",
    of("azure:hpc/cache:Cache")({}),
    `[deprecated-type] 472 days ago, on 2025-09-30, Azure retired Azure HPC Cache. \`hpc.Cache\` ${GOES_IN_7}\n` +
      "Move the workload to other storage. That takes a new resource.",
  ],
  [
    "a retiring service whose type the provider does not deprecate",
    of("azure-native:redis:Redis")({}),
    "[deprecated-type] In 624 days, on 2028-09-30, Azure retires Azure Cache for Redis. " +
      "That includes `redis.Redis`.\nMove to Azure Managed Redis. That takes a new resource.",
  ],
  [
    "a retiring service whose type has moved to another module",
    of("azure-native:cache:Redis")({}, { version: "2.92.3" }),
    "[deprecated-type] In 624 days, on 2028-09-30, Azure retires Azure Cache for Redis. " +
      "That includes `cache.Redis`.\nMove to Azure Managed Redis. That takes a new resource.",
  ],
  [
    "a type on an older provider",
    of("azure:redis/enterpriseDatabase:EnterpriseDatabase")({}, { version: "6.10.0" }),
    "[deprecated-type] `redis.EnterpriseDatabase` is deprecated in provider 6.40.0, and azure 7 is expected to drop it.\n" +
      `Use \`managedredis.ManagedRedis\` (upgrade the provider first if it lacks that). ${NO_ALIAS}`,
  ],
  [
    "a successor in the same member",
    of("azure:network/applicationGateway:ApplicationGateway")({
      sslProfiles: [{}, { verifyClientCertIssuerDn: true }],
    }),
    "[deprecated-input] sslProfiles[1].verifyClientCertIssuerDn: The input `sslProfiles[1].verifyClientCertIssuerDn` " +
      `of \`network.ApplicationGateway\` ${GOES_IN_7}\n` +
      "Use `sslProfiles[1].verifyClientCertificateIssuerDn` instead; the value may need another form.",
  ],
  [
    "inputs with one successor as one edit",
    of("azure:storage/blob:Blob")({ storageAccountName: "app", storageContainerName: "code" }),
    `[deprecated-input] storageAccountName: The input \`storageAccountName\` of \`storage.Blob\` ${GOES_IN_7} ` +
      "The same holds for `storageContainerName`.\nUse `storageContainerId` instead; the value may need another form. " +
      CAN_REPLACE,
  ],
  [
    "a successor that is a type",
    account({ staticWebsite: {} }),
    `[deprecated-input] staticWebsite: The input \`staticWebsite\` of \`storage.Account\` ${GOES_IN_7}\n` +
      "Move the setting to a separate `storage.AccountStaticWebsite` resource.",
  ],
  [
    "a native input without a successor",
    of("azure-native:containerservice:ManagedCluster")({ aadProfile: { clientAppID: "id" } }),
    "[deprecated-input] aadProfile.clientAppID: The input `aadProfile.clientAppID` of `containerservice.ManagedCluster` " +
      `${MAY_GO}\nRemove it, after checking its documentation for a successor.`,
  ],
  [
    "an input that the next major has dropped",
    account({ enableHttpsTrafficOnly: true }, { version: "5.89.2" }),
    "[deprecated-input] enableHttpsTrafficOnly: The input `enableHttpsTrafficOnly` of `storage.Account` is deprecated, " +
      "and azure 6.40 does not have it.\nUse `httpsTrafficOnlyEnabled` instead; the value may need another form. " +
      "Check the preview for a replacement.",
  ],
])("words %s", async (_, resource, message) => {
  expect((await runPack(noDeprecated, resource, NO_HORIZON)).messages).toEqual([message]);
});

describe("one input in several members of a list", () => {
  const enabledLogs = Array.from({ length: 6 }, (_, at) => ({ category: `log${at}`, retentionPolicy: {} }));

  test("is one finding, which names the other places", async () => {
    const { found, messages } = await runPack(noDeprecated, diagnostic({ enabledLogs }));
    expect(found).toEqual(["deprecated-input enabledLogs[0].retentionPolicy"]);
    expect(messages[0]).toContain("`enabledLogs[3].retentionPolicy` and 2 more.");
  });

  test("stays waived by the waivers that named each member", async () => {
    const waivers = enabledLogs.map((_, at) => ({
      resource: "*",
      kind: "deprecated-input",
      path: `enabledLogs[${at}].retentionPolicy`,
      reason: "Accepted.",
    }));
    expect((await runPack(noDeprecated, diagnostic({ enabledLogs }), { options: { waivers } })).found).toEqual([]);
  });

  test("goes away with a deprecated input around it", async () => {
    const { found } = await runPack(noDeprecated, diagnostic({ metrics: [{ retentionPolicy: {} }] }));
    expect(found).toEqual(["deprecated-input metrics"]);
  });
});

test("warns of a replacement where only a later provider has the alias", async () => {
  const old = of("azure:datafactory/integrationRuntimeManaged:IntegrationRuntimeManaged")({}, { version: "5.11.0" });
  expect((await runPack(noDeprecated, old)).messages[0]).toContain("one without that alias replaces the resource");
});

test.each([
  ["azure:appservice:HttpEventSubscription", 0],
  ["azure:appservice:ArchiveFunctionApp", 0],
  ["azure:core/resourceGroup:ResourceGroup", 1],
  ["acme:web:FunctionApp", 1],
])("a deprecated child of %s draws %i findings", (parent, count) => {
  const token = "azure:appservice/plan:Plan";
  const child = new Resource({
    urn: `urn:pulumi:dev::example::${parent}$${token}::it`,
    type: resolveType(token),
    provider: { urn: "" },
    ignoreChanges: [],
    readInputs: () => ({ values: {} }),
  });
  expect([...noDeprecated.check!(child, { horizonDays: null }, { now: NOW })]).toHaveLength(count);
});

test("the way to a successor names the input that its import cannot read", async () => {
  const domain = {
    type: "azure:appservice/staticSiteCustomDomain:StaticSiteCustomDomain",
    inputs: { domainName: "a.example" },
  };
  expect((await runPack(noDeprecated, domain)).messages).toEqual([
    expect.stringContaining("An import cannot read `validationType`"),
  ]);
});
