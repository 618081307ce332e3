// The facts about storage, databases, messaging and monitoring: a program that each one reports, and its cure.
import { canonicalValues } from "../../policies/rules/canonical-values";
import { effectiveIgnoreChanges } from "../../policies/rules/effective-ignore-changes";
import { externallyManagedFields } from "../../policies/rules/externally-managed-fields";
import { ref, runPack, type TestResource, unknown, unmerged } from "../support/pack";

const found = async (resources: TestResource | TestResource[]) =>
  (await runPack([canonicalValues, unmerged(externallyManagedFields), effectiveIgnoreChanges], resources)).found;

const idOf = (rest: string) =>
  `/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg/providers/${rest}`;

const ACCOUNT = "azure:storage/account:Account";
const DATABASE = "azure:mssql/database:Database";
const DIAGNOSTICS = "azure:monitoring/diagnosticSetting:DiagnosticSetting";
const SUBSCRIPTION = "azure:eventgrid/eventSubscription:EventSubscription";
const HUB = "azure:eventhub/eventHub:EventHub";
const REDIS = "azure:redis/cache:Cache";

const allowing = (more: object) => ({ networkRules: { defaultAction: "Allow", ...more } });
const startingAt = (start: string) => ({ storageAccountName: "a", acls: [{ id: "a", accessPolicies: [{ start }] }] });
const mongo = (...names: string[]) => ({ kind: "MongoDB", capabilities: names.map((name) => ({ name })) });
const metricsOf = (target: string, category: string) => ({
  targetResourceId: idOf(target),
  enabledMetrics: [{ category }],
});
const blobService = "Microsoft.Storage/storageAccounts/a/blobServices/default";
const premiumFiles = { accountKind: "FileStorage", accountTier: "Premium" };
const privateServer = { delegatedSubnetId: unknown, privateDnsZoneId: unknown };
const rotationPolicy = { expireAfter: "P90D", automatic: { timeBeforeExpiry: "P30D" } };
const BUS = "azure:servicebus/namespace:Namespace";
const HUBS = "azure:eventhub/eventHubNamespace:EventHubNamespace";
const closed = { publicNetworkAccessEnabled: false };
const joined = (directoryType: string, activeDirectory?: object) => ({
  azureFilesAuthentication: { directoryType, activeDirectory },
});
const excluding = (...excludedPaths: unknown[]) => ({ indexPolicy: { indexingMode: "consistent", excludedPaths } });
const coordinator = { coordinatorStorageQuotaInMb: 131072, coordinatorVcoreCount: 2 };

/** The type, the finding, the inputs that draw it, and inputs that do not. */
const CASES: [string, string, object, ...object[]][] = [
  [
    ACCOUNT,
    "not-kept networkRules",
    allowing({ bypasses: ["AzureServices"] }),
    {},
    allowing({ bypasses: ["AzureServices", "Logging"] }),
    allowing({ ipRules: unknown }),
    { networkRules: { defaultAction: "Deny" } },
  ],
  [ACCOUNT, "not-kept networkRules", allowing({}), allowing({ ipRules: ["20.1.2.3"] })],
  [
    ACCOUNT,
    "not-kept customDomain.useSubdomain",
    { customDomain: { useSubdomain: true } },
    { customDomain: { useSubdomain: false } },
  ],
  [
    ACCOUNT,
    "set-by-azure shareProperties.smb",
    { ...premiumFiles, shareProperties: { retentionPolicy: { days: 5 } } },
    { ...premiumFiles, shareProperties: { smb: { multichannelEnabled: true } } },
    premiumFiles,
    { accountTier: "Standard", shareProperties: { retentionPolicy: { days: 5 } } },
  ],
  ["azure:storage/blob:Blob", "letter-case contentMd5", { contentMd5: "0A1B" }, { contentMd5: "0a1b" }],
  [
    "azure:storage/share:Share",
    "not-kept acls[0].accessPolicies[0].start",
    startingAt("2027-01-01T00:00:00Z"),
    startingAt("2027-01-01T00:00:00.0000000Z"),
    { ...startingAt("2027-01-01T00:00:00Z"), storageAccountName: undefined, storageAccountId: unknown },
  ],
  [
    "azure:keyvault/key:Key",
    "set-by-azure expirationDate",
    { rotationPolicy },
    { rotationPolicy: { automatic: { timeAfterCreation: "P90D" } } },
  ],
  [
    "azure:keyvault/key:Key",
    "set-by-azure expirationDate",
    { rotationPolicy, expirationDate: "2030-01-01T00:00:00Z" },
    { expirationDate: "2030-01-01T00:00:00Z" },
  ],
  [
    DATABASE,
    "not-kept geoBackupEnabled",
    { skuName: "S0", geoBackupEnabled: false },
    { skuName: "S0", geoBackupEnabled: true },
    { skuName: "DW100c", geoBackupEnabled: false },
    { skuName: unknown, geoBackupEnabled: false },
  ],
  [
    DATABASE,
    "not-kept shortTermRetentionPolicy",
    { skuName: "DW100c", shortTermRetentionPolicy: { retentionDays: 7 } },
    { skuName: "S0", shortTermRetentionPolicy: { retentionDays: 7 } },
  ],
  [
    DATABASE,
    "not-kept longTermRetentionPolicy.immutableBackupsEnabled",
    { longTermRetentionPolicy: { immutableBackupsEnabled: true } },
    { longTermRetentionPolicy: { immutableBackupsEnabled: false } },
  ],
  [
    DATABASE,
    "not-kept longTermRetentionPolicy.weekOfYear",
    { longTermRetentionPolicy: { weekOfYear: 0 } },
    { longTermRetentionPolicy: { weekOfYear: 1 } },
  ],
  [
    DATABASE,
    "not-kept storageAccountType",
    { secondaryType: "Named", storageAccountType: "Local" },
    { secondaryType: "Named", storageAccountType: "Geo" },
    { secondaryType: "Geo", storageAccountType: "Local" },
  ],
  [
    "azure:mysql/flexibleServer:FlexibleServer",
    "not-kept publicNetworkAccess",
    { ...privateServer, publicNetworkAccess: "Enabled" },
    { ...privateServer, publicNetworkAccess: "Disabled" },
    { publicNetworkAccess: "Enabled" },
  ],
  [
    "azure:cosmosdb/account:Account",
    "set-by-azure capabilities",
    mongo("EnableServerless"),
    mongo("EnableServerless", "EnableMongo"),
    mongo(),
    mongo(unknown),
    { ...mongo("EnableServerless"), mongoServerVersion: "3.2" },
    { ...mongo("EnableServerless"), kind: "GlobalDocumentDB" },
  ],
  [
    "azure:cosmosdb/sqlContainer:SqlContainer",
    "set-by-azure indexingPolicy.includedPaths",
    { indexingPolicy: { indexingMode: "consistent" } },
    { indexingPolicy: { includedPaths: [{ path: "/*" }] } },
    { indexingPolicy: { excludedPaths: [{ path: "/*" }] } },
    { indexingPolicy: { indexingMode: "none" } },
    {},
  ],
  [
    "azure:cosmosdb/mongoCollection:MongoCollection",
    "not-kept indices[0].keys",
    { indices: [{ keys: ["_id"] }] },
    { indices: [{ keys: ["_id"], unique: true }, { keys: ["name"] }] },
  ],
  [
    REDIS,
    "not-kept redisConfiguration.maxmemoryReserved",
    { skuName: "Basic", redisConfiguration: { maxmemoryReserved: 10 } },
    { skuName: "Standard", redisConfiguration: { maxmemoryReserved: 10 } },
  ],
  [
    REDIS,
    "not-kept redisConfiguration.aofBackupEnabled",
    { skuName: "Standard", redisConfiguration: { aofBackupEnabled: true } },
    { skuName: "Premium", redisConfiguration: { aofBackupEnabled: true } },
  ],
  [
    "azure:loganalytics/workspaceTable:WorkspaceTable",
    "set-by-azure totalRetentionInDays",
    { retentionInDays: 30 },
    { retentionInDays: 30, totalRetentionInDays: 30 },
  ],
  [
    DIAGNOSTICS,
    "not-kept enabledMetrics[0].category",
    metricsOf(blobService, "AllMetrics"),
    metricsOf(blobService, "Transaction"),
    metricsOf("Microsoft.KeyVault/vaults/a", "AllMetrics"),
  ],
  [
    DIAGNOSTICS,
    "not-kept enabledLogs[0].categoryGroup",
    { enabledLogs: [{ category: "AuditEvent", categoryGroup: "audit" }] },
    { enabledLogs: [{ category: "AuditEvent" }, { categoryGroup: "audit", category: "" }] },
  ],
  [
    DIAGNOSTICS,
    "not-kept eventhubName",
    { eventhubName: "logs" },
    { eventhubName: "logs", eventhubAuthorizationRuleId: unknown },
  ],
  [
    "azure:appinsights/standardWebTest:StandardWebTest",
    "not-kept tags",
    { tags: { [`hidden-link:${idOf("Microsoft.Insights/components/a")}`]: "Resource" } },
    { tags: { team: "web" } },
  ],
  [
    "azure:eventhub/eventHubNamespace:EventHubNamespace",
    "not-kept networkRulesets.defaultAction",
    { networkRulesets: { defaultAction: "Deny" } },
    { networkRulesets: { defaultAction: "Deny", ipRules: [{ ipMask: "20.1.2.3" }] } },
  ],
  [
    HUB,
    "not-kept retentionDescription.retentionTimeInHours",
    { retentionDescription: { cleanupPolicy: "Compact", retentionTimeInHours: 2 } },
    { retentionDescription: { cleanupPolicy: "Delete", retentionTimeInHours: 2 } },
  ],
  [
    HUB,
    "not-kept retentionDescription.tombstoneRetentionTimeInHours",
    { retentionDescription: { cleanupPolicy: "Delete", tombstoneRetentionTimeInHours: 2 } },
    { retentionDescription: { cleanupPolicy: "Compact", tombstoneRetentionTimeInHours: 2 } },
  ],
  [
    "azure:eventgrid/systemTopicEventSubscription:SystemTopicEventSubscription",
    "set-by-azure azureFunctionEndpoint.preferredBatchSizeInKilobytes",
    { azureFunctionEndpoint: { maxEventsPerBatch: 1 } },
    { azureFunctionEndpoint: { maxEventsPerBatch: 1, preferredBatchSizeInKilobytes: 64 } },
  ],
  [
    SUBSCRIPTION,
    "set-by-azure webhookEndpoint.maxEventsPerBatch",
    { webhookEndpoint: { preferredBatchSizeInKilobytes: 64 } },
    { webhookEndpoint: { maxEventsPerBatch: 1, preferredBatchSizeInKilobytes: 64 } },
  ],
  [
    SUBSCRIPTION,
    "not-kept subjectFilter",
    { subjectFilter: { caseSensitive: false } },
    { subjectFilter: { subjectEndsWith: ".png" } },
  ],
  [
    "azure:synapse/workspace:Workspace",
    "set-by-azure githubRepo.lastCommitId",
    { githubRepo: { branchName: "main" } },
    {},
  ],
  [
    ACCOUNT,
    "set-by-azure azureFilesAuthentication.activeDirectory.storageSid",
    joined("AADKERB", { domainName: "example.com" }),
    joined("AADKERB"),
    joined("AADKERB", { storageSid: "S-1" }),
    joined("AADDS", { domainName: "example.com" }),
  ],
  [
    DATABASE,
    "not-kept skuName",
    { skuName: "S0", elasticPoolId: unknown },
    { skuName: "ElasticPool", elasticPoolId: unknown },
    { skuName: unknown, elasticPoolId: unknown },
    { skuName: "HS_Gen5_2", elasticPoolId: unknown },
    { skuName: "S0", elasticPoolId: "" },
    { skuName: "S0" },
  ],
  ...Object.keys(coordinator).map((input): [string, string, object, ...object[]] => [
    "azure:cosmosdb/postgresqlCluster:PostgresqlCluster",
    `set-by-azure ${input}`,
    { ...coordinator, [input]: undefined, sourceResourceId: unknown },
    { ...coordinator, sourceResourceId: unknown },
    { nodeCount: 0 },
  ]),
  [
    "azure:cosmosdb/gremlinGraph:GremlinGraph",
    "set-by-azure indexPolicy.excludedPaths",
    excluding("/a/*"),
    excluding("/a/*", '/"_etag"/?'),
    excluding("/a/*", unknown),
    excluding(),
    { indexPolicy: { ...excluding("/*").indexPolicy, includedPaths: ['/"_etag"/?'] } },
    { indexPolicy: { ...excluding("/*").indexPolicy, includedPaths: ["/_etag/?"] } },
  ],
  [
    "azure:cosmosdb/mongoCollection:MongoCollection",
    "not-kept indices[0].keys",
    { indices: [{ keys: ["_ts"] }] },
    { indices: [{ keys: ["day", "_ts"] }] },
    { defaultTtlSeconds: 60 },
  ],
  [
    BUS,
    "set-by-azure networkRuleSet.publicNetworkAccessEnabled",
    { ...closed, networkRuleSet: { trustedServicesAllowed: true } },
    { ...closed, networkRuleSet: closed },
    { ...closed, networkRuleSet: unknown },
    closed,
  ],
  [BUS, "set-by-azure publicNetworkAccessEnabled", { networkRuleSet: closed }, { networkRuleSet: {} }],
  [
    HUBS,
    "not-kept publicNetworkAccessEnabled",
    { ...closed, networkRulesets: { defaultAction: "Allow" } },
    { ...closed, networkRulesets: closed },
    { ...closed, networkRulesets: unknown },
    closed,
  ],
  [HUBS, "not-kept networkRulesets.publicNetworkAccessEnabled", { networkRulesets: closed }, { networkRulesets: {} }],
  [
    "azure:kusto/cosmosdbDataConnection:CosmosdbDataConnection",
    "set-by-azure retrievalStartDate",
    { tableName: "events" },
    { retrievalStartDate: unknown },
  ],
  [
    "azure:iot/dpsSharedAccessPolicy:DpsSharedAccessPolicy",
    "set-by-azure enrollmentRead",
    { enrollmentRead: true, enrollmentWrite: true },
    { enrollmentRead: true, enrollmentWrite: false },
  ],
];

test.each(CASES.map(([type, finding, wrong, ...right]) => ({ type, finding, wrong, right })))(
  "$type: $finding",
  async ({ type, finding, wrong, right }) => {
    expect(await found({ type, inputs: wrong })).toEqual([finding]);
    expect(await found({ type, inputs: wrong, ignoreChanges: finding.split(" ").slice(1) })).toEqual([]);
    for (const inputs of right) expect(await found({ type, inputs })).toEqual([]);
  },
);

test.each([
  ["Microsoft.Network/virtualNetworks/a", "AzureDiagnostics", true],
  ["Microsoft.OperationalInsights/workspaces/a", "Dedicated", true],
  ["Microsoft.Sql/servers/a/databases/b", "Dedicated", true],
  [blobService, "Dedicated", true],
  ["Microsoft.Automation/automationAccounts/a", "AzureDiagnostics", false],
  ["Microsoft.DataFactory/factories/a", "Dedicated", false],
  ["Microsoft.DBforPostgreSQL/flexibleServers/a", "Dedicated", false],
])("a diagnostic setting on %s with the destination type %s is reported: %s", async (target, mode, isReported) => {
  const inputs = { targetResourceId: idOf(target), logAnalyticsDestinationType: mode };
  const expected = isReported ? ["value-form logAnalyticsDestinationType"] : [];
  expect(await found({ type: DIAGNOSTICS, inputs })).toEqual(expected);
});

describe("an input that another resource of the stack changes", () => {
  const account = (inputs: object, type = ACCOUNT) => ({
    type,
    name: "store",
    inputs: { name: "store", accountName: "store", resourceGroupName: "rg", ...inputs },
  });
  const defender = (malwareScanningOnUploadEnabled: boolean) => ({
    type: "azure:securitycenter/storageDefender:StorageDefender",
    inputs: { storageAccountId: ref("store"), malwareScanningOnUploadEnabled },
  });
  const backup = (storageAccountContainerNames?: string[]) => ({
    type: "azure:dataprotection/backupInstanceBlogStorage:BackupInstanceBlogStorage",
    inputs: { storageAccountId: ref("store"), storageAccountContainerNames },
  });
  const firewall = (...ids: string[]) => ({
    networkRules: { defaultAction: "Deny", privateLinkAccesses: ids.map((id) => ({ endpointResourceId: id })) },
  });

  test("malware scanning adds its scanner to the network rules", async () => {
    const scanner = "/subscriptions/0/providers/Microsoft.Security/datascanners/StorageDataScanner";
    const factory = idOf("Microsoft.DataFactory/factories/a");
    expect(await found([account(firewall(factory)), defender(true)])).toEqual([
      "store set-by-another-resource networkRules.privateLinkAccesses",
    ]);
    expect(await found([account(firewall(factory, scanner)), defender(true)])).toEqual([]);
    expect(await found([account(firewall(unknown)), defender(true)])).toEqual([]);
    expect(await found([account(firewall()), defender(false)])).toEqual([]);
  });

  test("it does so for standalone and native rules too", async () => {
    const rules = {
      type: "azure:storage/accountNetworkRules:AccountNetworkRules",
      name: "rules",
      inputs: { storageAccountId: ref("store"), defaultAction: "Deny" },
    };
    expect(await found([account({}), rules, defender(true)])).toEqual([
      "rules set-by-another-resource privateLinkAccessRules",
    ]);
    const native = account({ networkRuleSet: { defaultAction: "Deny" } }, "azure-native:storage:StorageAccount");
    expect(await found([native, defender(true)])).toEqual([
      "store set-by-another-resource networkRuleSet.resourceAccessRules",
    ]);
  });

  test("an operational backup changes the data protection of blobs", async () => {
    const store = account({ blobProperties: { changeFeedRetentionInDays: 7 } });
    expect(await found([store, backup()])).toEqual([
      "store set-by-another-resource blobProperties.changeFeedRetentionInDays",
      "store set-by-another-resource blobProperties.restorePolicy",
    ]);
    expect(await found([store, backup(["files"])])).toEqual([]);
    expect(await found([account({}), backup()])).toEqual([]);

    const service = {
      type: "azure-native:storage:BlobServiceProperties",
      name: "blobs",
      inputs: { accountName: "store", resourceGroupName: "rg", changeFeed: { retentionInDays: 7 } },
    };
    expect(await found([account({}, "azure-native:storage:StorageAccount"), service, backup()])).toEqual([
      "blobs set-by-another-resource changeFeed.retentionInDays",
    ]);
  });

  test("a PostgreSQL replica inherits the cluster of its source", async () => {
    const type = "azure:postgresql/flexibleServer:FlexibleServer";
    const source = (cluster?: object) => ({ type, name: "source", inputs: { zone: "1", cluster } });
    const replica = { type, inputs: { zone: "1", createMode: "Replica", sourceServerId: ref("source") } };
    expect(await found([source({ size: 2 }), replica])).toEqual(["set-by-another-resource cluster"]);
    expect(await found([source({ size: 2 }), { ...replica, ignoreChanges: ["cluster"] }])).toEqual([]);
    expect(await found([source(), replica])).toEqual([]);
  });
});

test.each(["repoConfiguration", "globalParameters"])(
  "ignoring %s does not protect what Data Factory Studio sets",
  async (path) => {
    const factory = { type: "azure-native:datafactory:Factory", inputs: {} };
    expect(await found({ ...factory, ignoreChanges: [path] })).toEqual([expect.stringContaining(path)]);
    expect(await found({ ...factory, ignoreChanges: ["tags"] })).toEqual([]);
  },
);

test.each(["servicebus", "eventhub"])(
  "a native %s namespace shares public access with its rule set",
  async (module) => {
    const names = { resourceGroupName: "rg", namespaceName: "bus" };
    const access = (namespace: string, ruleSet?: string) =>
      found([
        { type: `azure-native:${module}:Namespace`, inputs: { ...names, publicNetworkAccess: namespace } },
        {
          type: `azure-native:${module}:NamespaceNetworkRuleSet`,
          name: "rules",
          inputs: { ...names, publicNetworkAccess: ruleSet },
        },
      ]);
    expect(await access("Disabled", "Enabled")).toEqual(["set-by-another-resource publicNetworkAccess"]);
    expect(await access("Enabled", "Disabled")).toEqual(["set-by-another-resource publicNetworkAccess"]);
    expect(await access("Disabled", "Disabled")).toEqual([]);
    expect(await access("Disabled")).toEqual([]);
  },
);

test("only an older provider tries to remove the workspace that Azure attaches to Application Insights", async () => {
  const type = "azure:appinsights/insights:Insights";
  const inputs = { applicationType: "web" };
  expect(await found({ type, inputs, version: "6.22.0" })).toEqual(["set-by-azure workspaceId"]);
  expect(await found({ type, inputs: { workspaceId: unknown }, version: "6.22.0" })).toEqual([]);
  expect(await found({ type, inputs, version: "6.23.0" })).toEqual([]);
  expect(await found({ type, inputs })).toEqual([]);
});
