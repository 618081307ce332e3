import { github, NATIVE_TYPINGS, restSpec } from "../sources";
import type { CreationFact } from "./create-only-fact";

const native = (...types: string[]): string[] => types.map((type) => `azure-native:${type}`);

const usual = Object.fromEntries(
  ["createMode", "managedInstanceCreateMode", "properties.createMode", "resource.createMode"].map((input) => [
    input,
    ["Default"],
  ]),
);

/** The provider replaces a resource for an input whose specification allows `create` and not `update`. */
const replacing = (types: string[], source: string, optional: string[]): CreationFact => ({
  types,
  optional,
  usual,
  effect: "replaces",
  source,
});

/** The doc comments say that these act at creation. The typings do not record whether a change replaces. */
const documented = (types: string[], optional: string[], values: CreationFact["usual"] = usual): CreationFact => ({
  types,
  optional,
  usual: values,
  effect: "diffs",
  source: NATIVE_TYPINGS,
});

const sqlSpec = (file: string): string =>
  restSpec(
    `sql/resource-manager/Microsoft.Sql/stable/2021-11-01/${file}.json`,
    "152c1a62d604952fea30dbf96949a317560392e7",
  );

const mongoSpec = restSpec(
  "mongocluster/resource-manager/Microsoft.DocumentDB/MongoCluster/MongoCluster.tsp",
  "0467ae0001746365454f2dc5de38e18074431b0c",
);

const sql: readonly CreationFact[] = [
  replacing(native("sql:Server"), github("pulumi/pulumi", "issues/19182"), ["administrators"]),
  replacing(native("sql:Database"), sqlSpec("Databases"), [
    "createMode",
    "longTermRetentionBackupResourceId",
    "recoverableDatabaseId",
    "recoveryServicesRecoveryPointId",
    "restorableDroppedDatabaseId",
    "restorePointInTime",
    "sampleName",
    "sourceDatabaseDeletionDate",
    "sourceDatabaseId",
    "sourceResourceId",
  ]),
  replacing(native("sql:ManagedDatabase"), sqlSpec("ManagedDatabases"), [
    "createMode",
    "longTermRetentionBackupResourceId",
    "recoverableDatabaseId",
    "restorableDroppedDatabaseId",
    "restorePointInTime",
    "sourceDatabaseId",
    "storageContainerSasToken",
    "storageContainerUri",
  ]),
  documented(native("sql:ManagedDatabase"), [
    "crossSubscriptionRestorableDroppedDatabaseId",
    "crossSubscriptionSourceDatabaseId",
  ]),
  documented(native("sql:ManagedInstance"), [
    "managedInstanceCreateMode",
    "restorePointInTime",
    "sourceManagedInstanceId",
  ]),
  documented(native("synapse:SqlPool"), [
    "createMode",
    "recoverableDatabaseId",
    "restorePointInTime",
    "sourceDatabaseDeletionDate",
    "sourceDatabaseId",
  ]),
  documented(native("azurearcdata:SqlServerDatabase"), [
    "properties.createMode",
    "properties.restorePointInTime",
    "properties.sourceDatabaseId",
  ]),
  documented(native("databasefleetmanager:FleetDatabase"), [
    "properties.createMode",
    "properties.restoreFromTime",
    "properties.sourceDatabaseName",
  ]),
];

const otherDatabases: readonly CreationFact[] = [
  replacing(
    native("dbformysql:Server"),
    restSpec("mysql/resource-manager/Microsoft.DBforMySQL/FlexibleServers/models.tsp"),
    ["createMode", "importSourceProperties", "restorePointInTime", "sourceServerResourceId"],
  ),
  // The mode `Update` is how a program asks for a change in place.
  documented(native("dbforpostgresql:Server"), ["createMode", "pointInTimeUTC", "sourceServerResourceId"], {
    createMode: ["Create", "Default", "Update"],
  }),
  documented(
    native("horizondb:HorizonDbCluster"),
    ["properties.createMode", "properties.pointInTimeUTC", "properties.sourceClusterResourceId"],
    { "properties.createMode": ["Create", "Update"] },
  ),
  documented(native("dbforpostgresql:ServerGroupCluster"), ["pointInTimeUTC", "sourceLocation", "sourceResourceId"]),
  // The mode selects the shape of `properties`, and each shape requires its own source.
  {
    ...documented(native("dbformariadb:Server", "dbformysql:SingleServer", "dbforpostgresql:SingleServer"), []),
    required: ["properties.createMode"],
    sometimesRequired: ["properties.restorePointInTime", "properties.sourceServerId"],
  },
  replacing(native("mongocluster:MongoCluster"), mongoSpec, [
    "properties.createMode",
    "properties.replicaParameters",
    "properties.restoreParameters",
  ]),
  replacing(native("cosmosdb:MongoCluster"), mongoSpec, ["createMode", "restoreParameters"]),
  documented(native("cosmosdb:DatabaseAccount"), ["createMode", "restoreParameters"]),
  documented(native("cosmosdb:CassandraCluster"), ["properties.restoreFromBackupId"]),
  documented(
    [
      "DatabaseAccountGremlinDatabase",
      "DatabaseAccountGremlinGraph",
      "DatabaseAccountMongoDBCollection",
      "DatabaseAccountMongoDBDatabase",
      "DatabaseAccountSqlContainer",
      "DatabaseAccountSqlDatabase",
      "DatabaseAccountTable",
      "GremlinResourceGremlinDatabase",
      "GremlinResourceGremlinGraph",
      "MongoDBResourceMongoDBCollection",
      "MongoDBResourceMongoDBDatabase",
      "SqlResourceSqlContainer",
      "SqlResourceSqlDatabase",
      "TableResourceTable",
    ].map((name) => `azure-native:cosmosdb:${name}`),
    ["resource.createMode", "resource.restoreParameters"],
  ),
];

export const nativeCreationFacts: readonly CreationFact[] = [
  ...sql,
  ...otherDatabases,
  replacing(
    native("appconfiguration:ConfigurationStore"),
    restSpec("appconfiguration/resource-manager/Microsoft.AppConfiguration/AppConfiguration/models.tsp"),
    ["createMode"],
  ),
  replacing(
    native("web:WebApp", "web:WebAppSlot"),
    restSpec("web/resource-manager/Microsoft.Web/AppService/models.tsp"),
    ["cloningInfo"],
  ),
  documented(native("web:StaticSiteCustomDomain"), ["validationMethod"], { validationMethod: ["cname-delegation"] }),
  documented(native("keyvault:ManagedHsm", "keyvault:Vault"), ["properties.createMode"]),
  documented(native("netapp:CapacityPoolVolume"), ["backupId", "snapshotId"]),
  documented(native("cognitiveservices:Account"), ["properties.restore"], { "properties.restore": [false] }),
  documented(native("compute:GalleryImageVersion", "testbase:TestBaseAccount"), ["restore"], { restore: [false] }),
  {
    ...documented(native("apicenter:Service", "apimanagement:ApiManagementService"), ["restore"], { restore: [false] }),
    effect: "masks",
  },
];
