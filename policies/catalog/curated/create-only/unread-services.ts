import { type CreateOnlyFact, unread } from "./create-only-fact";

/** The classic types that are neither compute nor HDInsight. */
export const serviceUnreadFacts: readonly CreateOnlyFact[] = [
  unread("aadb2c/directory:Directory", "aadb2c/aadb2c_directory", { optional: ["countryCode", "displayName"] }),
  unread("apimanagement/logger:Logger", "apimanagement/api_management_logger", { optional: ["applicationInsights"] }),
  unread("apimanagement/user:User", "apimanagement/api_management_user", { optional: ["confirmation"] }),
  unread("appplatform/springCloudCertificate:SpringCloudCertificate", "springcloud/spring_cloud_certificate", {
    sometimesRequired: ["certificateContent", "keyVaultCertificateId"],
  }),
  unread("appservice/certificate:Certificate", "web/app_service_certificate", {
    optional: ["keyVaultId", "password"],
    sometimesRequired: ["keyVaultSecretId", "pfxBlob"],
  }),
  unread("appservice/functionAppActiveSlot:FunctionAppActiveSlot", "appservice/function_app_active_slot", {
    optional: ["overwriteNetworkConfig"],
    usual: { overwriteNetworkConfig: [true] },
  }),
  unread("appservice/functionAppFunction:FunctionAppFunction", "appservice/function_app_function", {
    optional: ["files"],
  }),
  unread("appservice/managedCertificate:ManagedCertificate", "web/app_service_managed_certificate", {
    required: ["customHostnameBindingId"],
  }),
  unread("appservice/webAppActiveSlot:WebAppActiveSlot", "appservice/web_app_active_slot", {
    optional: ["overwriteNetworkConfig"],
    usual: { overwriteNetworkConfig: [true] },
  }),
  unread("attestation/provider:Provider", "attestation/attestation_provider", {
    optional: ["policySigningCertificateData"],
  }),
  unread("automation/certificate:Certificate", "automation/automation_certificate", { required: ["base64"] }),
  unread("automation/watcher:Watcher", "automation/automation_watcher", { required: ["location"] }),
  unread("automation/webhook:Webhook", "automation/automation_webhook", { optional: ["uri"] }),
  unread("bot/connection:Connection", "bot/bot_connection", { required: ["serviceProviderName"] }),
  unread(
    "cdn/frontdoorCustomDomainAssociation:FrontdoorCustomDomainAssociation",
    "cdn/cdn_frontdoor_custom_domain_association",
    { required: ["cdnFrontdoorCustomDomainId"] },
  ),
  unread(
    "core/resourceDeploymentScriptAzureCli:ResourceDeploymentScriptAzureCli",
    "resource/resource_deployment_script_azure_cli",
    { optional: ["environmentVariables[*].secureValue"], required: ["storageAccount.key"] },
  ),
  unread(
    "core/resourceDeploymentScriptPowerShell:ResourceDeploymentScriptPowerShell",
    "resource/resource_deployment_script_azure_power_shell",
    { optional: ["environmentVariables[*].secureValue"], required: ["storageAccount.key"] },
  ),
  unread("core/subscription:Subscription", "subscription/subscription", { optional: ["workload"] }),
  unread("cosmosdb/cassandraCluster:CassandraCluster", "cosmos/cosmosdb_cassandra_cluster", {
    required: ["defaultAdminPassword"],
  }),
  unread("cosmosdb/postgresqlRole:PostgresqlRole", "cosmos/cosmosdb_postgresql_role", { required: ["password"] }),
  unread("datadog/monitor:Monitor", "datadog/datadog_monitor", {
    optional: [
      "datadogOrganization.enterpriseAppId",
      "datadogOrganization.linkingAuthCode",
      "datadogOrganization.linkingClientId",
      "datadogOrganization.redirectUri",
      "user.phoneNumber",
    ],
    required: ["datadogOrganization.apiKey", "datadogOrganization.applicationKey", "user.email", "user.name"],
  }),
  unread("domainservices/replicaSet:ReplicaSet", "domainservices/active_directory_domain_service_replica_set", {
    required: ["domainServiceId"],
  }),
  unread("fluidrelay/server:Server", "fluidrelay/fluid_relay_server", { optional: ["storageSku"] }),
  unread("frontdoor/rulesEngine:RulesEngine", "frontdoor/frontdoor_rules_engine", { required: ["frontdoorName"] }),
  unread("iot/dpsSharedAccessPolicy:DpsSharedAccessPolicy", "iothub/iothub_dps_shared_access_policy", {
    required: ["iothubDpsName"],
  }),
  unread("kusto/script:Script", "kusto/kusto_script", { sometimesRequired: ["sasToken", "scriptContent"] }),
  unread("machinelearning/inferenceCluster:InferenceCluster", "machinelearning/machine_learning_inference_cluster", {
    optional: ["ssl"],
  }),
  unread("marketplace/roleAssignment:RoleAssignment", "authorization/marketplace_role_assignment", {
    optional: ["skipServicePrincipalAadCheck"],
    usual: { skipServicePrincipalAadCheck: [false] },
  }),
  unread("mssql/virtualMachine:VirtualMachine", "mssql/mssql_virtual_machine", {
    required: [
      "keyVaultCredential.keyVaultUrl",
      "keyVaultCredential.servicePrincipalName",
      "keyVaultCredential.servicePrincipalSecret",
    ],
  }),
  unread("newrelic/monitor:Monitor", "newrelic/new_relic_monitor", { optional: ["ingestionKey"] }),
  unread("notificationhub/namespace:Namespace", "notificationhub/notification_hub_namespace", {
    required: ["namespaceType"],
  }),
  unread(
    "oracle/autonomousDatabaseCloneFromBackup:AutonomousDatabaseCloneFromBackup",
    "oracle/oracle_autonomous_database_clone_from_backup",
    { required: ["adminPassword"] },
  ),
  unread(
    "oracle/autonomousDatabaseCloneFromDatabase:AutonomousDatabaseCloneFromDatabase",
    "oracle/oracle_autonomous_database_clone_from_database",
    { optional: ["refreshableModel"], required: ["adminPassword"] },
  ),
  unread("qumulo/fileSystem:FileSystem", "qumulo/qumulo_file_system", { required: ["adminPassword", "email"] }),
  unread("storage/blob:Blob", "storage/storage_blob", {
    optional: ["parallelism", "size", "source", "sourceContent"],
    usual: { parallelism: [8], size: [0] },
  }),
  unread("storage/shareFile:ShareFile", "storage/storage_share_file", { optional: ["source"] }),
  unread("storage/zipBlob:ZipBlob", "storage/storage_blob", {
    optional: ["content", "parallelism", "size", "sourceContent"],
    usual: { parallelism: [8], size: [0] },
  }),
  unread(
    "streamanalytics/streamInputIotHub:StreamInputIotHub",
    "streamanalytics/stream_analytics_stream_input_iothub",
    { required: ["sharedAccessPolicyKey"] },
  ),
];
