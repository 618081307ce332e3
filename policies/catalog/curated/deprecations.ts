// What the SDKs' notices leave out or get wrong.
import type { Fact } from "../fact";
import type { Successor } from "../../facts/catalog/format";
import { azurerm, resourceCode } from "./sources";
import { native } from "./tokens";

/** A deprecated type. It takes the place of the SDK's notice, where there is one. */
export interface TypeDeprecationFact extends Fact {
  readonly use: readonly Successor[];
}

/** A correction to a deprecated input. */
export interface InputDeprecationFact extends Fact {
  readonly path: string;
  /** The inputs that succeed it. */
  readonly use?: readonly string[];
  /** What the classic provider fills in, where that is not `false`. */
  readonly providerDefault?: string | boolean;
  /** The notice is out of date, and the input is in use. */
  readonly withdrawn?: true;
}

const withoutAlias = (...tokens: string[]): Successor[] => tokens.map((token) => ({ token, aliased: false }));

/** The native SDK marks no type as deprecated, even where Azure has retired the service. */
const retired = (source: string, types: string[]): TypeDeprecationFact => ({ types, use: [], source });

export const typeDeprecationFacts: readonly TypeDeprecationFact[] = [
  retired(
    resourceCode("automation/automation_software_update_configuration"),
    native("automation", "SoftwareUpdateConfigurationByName"),
  ),
  retired(
    azurerm("internal/services/mariadb/mariadb_server_resource.go", "v3.116.0"),
    native("dbformariadb", "Server"),
  ),
  retired(
    azurerm("internal/services/mysql/mysql_server_resource.go", "v3.116.0"),
    native("dbformysql", "SingleServer"),
  ),
  retired(resourceCode("postgres/postgresql_server"), native("dbforpostgresql", "SingleServer")),
  retired(azurerm("internal/services/frontdoor/frontdoor_deprecation.go"), native("frontdoor", "FrontDoor")),
  retired(resourceCode("springcloud/spring_cloud_service"), native("appplatform", "Service")),
  {
    types: ["azure:appservice/environment:Environment"],
    use: withoutAlias("azure:appservice/environmentV3:EnvironmentV3"),
    source: azurerm("internal/services/web/app_service_environment_resource.go", "v3.116.0"),
  },
  {
    // Its docs name the service plan as its successor.
    types: ["azure:appservice/sourceCodeToken:SourceCodeToken"],
    use: withoutAlias("azure:appservice/sourceControlToken:SourceControlToken"),
    source: azurerm("internal/services/web/app_service_source_control_token_resource.go"),
  },
  {
    types: [
      "azure:cdn/profile:Profile",
      "azure:cdn/endpoint:Endpoint",
      "azure:cdn/endpointCustomDomain:EndpointCustomDomain",
    ],
    since: [6, 0, 0],
    use: [],
    source: azurerm("internal/services/cdn/cdn_deprecation.go"),
  },
  {
    types: ["azure:compute/scaleSet:ScaleSet"],
    use: withoutAlias(
      "azure:compute/linuxVirtualMachineScaleSet:LinuxVirtualMachineScaleSet",
      "azure:compute/windowsVirtualMachineScaleSet:WindowsVirtualMachineScaleSet",
    ),
    source: azurerm("internal/services/legacy/virtual_machine_scale_set_resource.go"),
  },
  {
    types: ["azure:databricks/workspaceCustomerManagedKey:WorkspaceCustomerManagedKey"],
    since: [6, 0, 0],
    use: [
      {
        token: "azure:databricks/workspaceRootDbfsCustomerManagedKey:WorkspaceRootDbfsCustomerManagedKey",
        aliased: true,
      },
    ],
    source: azurerm("internal/services/databricks/databricks_workspace_customer_managed_key_resource.go"),
  },
  {
    types: ["azure:mariadb/server:Server"],
    use: withoutAlias("azure:mysql/flexibleServer:FlexibleServer"),
    source: azurerm("internal/services/mariadb/mariadb_server_resource.go", "v3.116.0"),
  },
  {
    types: ["azure:mysql/database:Database"],
    use: withoutAlias("azure:mysql/flexibleDatabase:FlexibleDatabase"),
    source: azurerm("internal/services/mysql/mysql_database_resource.go", "v3.116.0"),
  },
];

export const inputDeprecationFacts: readonly InputDeprecationFact[] = [
  {
    types: ["azure-native:app:ContainerApp"],
    path: "managedEnvironmentId",
    use: ["environmentId"],
    source:
      "https://github.com/Azure/azure-rest-api-specs/blob/7aa2e5d91c4fe8771e4ef4ca83b72b184176acaa/specification/app/resource-manager/Microsoft.App/stable/2024-03-01/ContainerApps.json",
  },
  {
    // The schema does not deprecate it, and `restProxy` requires it.
    types: ["azure:hdinsight/kafkaCluster:KafkaCluster"],
    path: "roles.kafkaManagementNode",
    since: [6, 0, 0],
    withdrawn: true,
    source: azurerm("internal/services/hdinsight/hdinsight_kafka_cluster_resource.go"),
  },
  {
    types: ["azure:recoveryservices/vault:Vault"],
    path: "softDeleteEnabled",
    providerDefault: true,
    source: azurerm(".release/provider-schema.json"),
  },
  {
    types: ["azure:sentinel/alertRuleFusion:AlertRuleFusion"],
    path: "name",
    providerDefault: "BuiltInFusion",
    source: azurerm(".release/provider-schema.json"),
  },
];
