import { resourceCode } from "../sources";
import { type CreationFact, type CreationNeed, needsOfModes } from "./create-only-fact";

const resource = (type: string, code: string): Pick<CreationFact, "types" | "source"> => ({
  types: [`azure:${type}`],
  source: resourceCode(code),
});

const staticSiteDomain = resource(
  "appservice/staticSiteCustomDomain:StaticSiteCustomDomain",
  "web/static_site_custom_domain",
);
const mongoCluster = resource("mongocluster/mongoCluster:MongoCluster", "mongocluster/mongo_cluster");
const mysqlServer = resource("mysql/flexibleServer:FlexibleServer", "mysql/mysql_flexible_server");
const postgresServer = resource("postgresql/flexibleServer:FlexibleServer", "postgres/postgresql_flexible_server");
const postgresSingleServer = resource("postgresql/server:Server", "postgres/postgresql_server");
const sqlDatabase = resource("mssql/database:Database", "mssql/mssql_database");
const sqlPool = resource("synapse/sqlPool:SqlPool", "synapse/synapse_sql_pool");

const usual = { createMode: ["Default"] };

export const classicCreationFacts: readonly CreationFact[] = [
  { ...staticSiteDomain, optional: ["validationType"], effect: "replaces" },
  {
    ...resource(
      "appservice/staticWebAppCustomDomain:StaticWebAppCustomDomain",
      "appservice/static_web_app_custom_domain",
    ),
    required: ["validationType"],
    effect: "replaces",
  },
  {
    ...resource("compute/snapshot:Snapshot", "compute/snapshot"),
    optional: ["sourceResourceId", "sourceUri"],
    effect: "replaces",
  },
  {
    ...resource("cosmosdb/account:Account", "cosmos/cosmosdb_account"),
    optional: ["createMode", "restore"],
    usual,
    effect: "replaces",
  },
  {
    ...resource("cosmosdb/postgresqlCluster:PostgresqlCluster", "cosmos/cosmosdb_postgresql_cluster"),
    optional: ["pointInTimeInUtc"],
    sometimesRequired: ["sourceLocation", "sourceResourceId"],
    effect: "replaces",
  },
  {
    ...mongoCluster,
    sometimesRequired: ["createMode", "restore", "sourceLocation", "sourceServerId"],
    usual,
    effect: "replaces",
  },
  { ...sqlDatabase, optional: ["createMode", "creationSourceDatabaseId"], usual, effect: "replaces" },
  {
    ...sqlDatabase,
    optional: [
      "recoverDatabaseId",
      "recoveryPointId",
      "restoreDroppedDatabaseId",
      "restoreLongTermRetentionBackupId",
      "restorePointInTime",
      "sampleName",
    ],
    effect: "diffs",
  },
  {
    ...resource("mssql/managedDatabase:ManagedDatabase", "mssqlmanagedinstance/mssql_managed_database"),
    optional: ["pointInTimeRestore"],
    effect: "replaces",
  },
  {
    ...mysqlServer,
    optional: ["createMode", "pointInTimeRestoreTimeInUtc", "sourceServerId"],
    usual,
    effect: "replaces",
  },
  {
    ...resource("netapp/volume:Volume", "netapp/netapp_volume"),
    optional: ["createFromSnapshotResourceId"],
    effect: "replaces",
  },
  {
    ...resource(
      "oracle/autonomousDatabaseCloneFromBackup:AutonomousDatabaseCloneFromBackup",
      "oracle/oracle_autonomous_database_clone_from_backup",
    ),
    optional: ["backupTimestamp"],
    effect: "replaces",
  },
  // The mode `Update` is how a program asks for a change in place.
  { ...postgresServer, optional: ["createMode"], usual: { createMode: ["Default", "Update"] }, effect: "diffs" },
  { ...postgresServer, optional: ["pointInTimeRestoreTimeInUtc", "sourceServerId"], effect: "replaces" },
  // A replica is read back, and a change of its mode promotes it.
  {
    ...postgresSingleServer,
    optional: ["createMode", "creationSourceServerId", "restorePointInTime"],
    usual: { createMode: ["Default", "Replica"] },
    effect: "diffs",
  },
  { ...sqlPool, optional: ["createMode", "recoveryDatabaseId", "restore"], usual, effect: "replaces" },
];

const directory = resource("aadb2c/directory:Directory", "aadb2c/aadb2c_directory");

export const classicCreationNeeds: readonly CreationNeed[] = [
  { ...staticSiteDomain, oneOf: ["validationType"] },
  { ...directory, oneOf: ["countryCode"] },
  { ...directory, oneOf: ["displayName"] },
  ...needsOfModes(resource("compute/managedDisk:ManagedDisk", "compute/managed_disk"), "createOption", [
    [["Copy", "Restore"], "sourceResourceId"],
    [["FromImage"], "imageReferenceId", "galleryImageReferenceId"],
    [["Import", "ImportSecure"], "sourceUri"],
    [["Import", "ImportSecure"], "storageAccountId"],
    [["Upload"], "uploadSizeBytes"],
  ]),
  ...needsOfModes(mongoCluster, "createMode", [
    [["GeoReplica"], "sourceLocation"],
    [["GeoReplica"], "sourceServerId"],
    [["PointInTimeRestore"], "restore"],
  ]),
  ...needsOfModes(mysqlServer, "createMode", [
    [["GeoRestore", "PointInTimeRestore", "Replica"], "sourceServerId"],
    [["PointInTimeRestore"], "pointInTimeRestoreTimeInUtc"],
  ]),
  ...needsOfModes(postgresServer, "createMode", [
    [["GeoRestore", "PointInTimeRestore", "Replica"], "sourceServerId"],
    [["GeoRestore", "PointInTimeRestore"], "pointInTimeRestoreTimeInUtc"],
  ]),
  ...needsOfModes(postgresSingleServer, "createMode", [[["PointInTimeRestore"], "restorePointInTime"]]),
  ...needsOfModes(sqlDatabase, "createMode", [
    [["Copy", "OnlineSecondary", "PointInTimeRestore", "Secondary"], "creationSourceDatabaseId"],
    [["Recovery"], "recoverDatabaseId"],
    [["Restore"], "restoreDroppedDatabaseId"],
    [["RestoreLongTermRetentionBackup"], "restoreLongTermRetentionBackupId"],
  ]),
  ...needsOfModes(sqlPool, "createMode", [
    [["PointInTimeRestore"], "restore"],
    [["Recovery"], "recoveryDatabaseId"],
  ]),
];
