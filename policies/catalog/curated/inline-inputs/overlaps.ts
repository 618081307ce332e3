import { azurerm, NATIVE_TYPINGS, page, resourceCode } from "../sources";
import { childLists, computed, type Details, type InlineInputFact, notComputed, settings } from "./inline-input-fact";

const STORAGE_ACCOUNT = "azure:storage/account:Account";

const unproven = (types: string | string[], source: string): Details => ({
  types: [types].flat(),
  leftOut: "unproven",
  source,
});

const withinClassic = [
  ...childLists(
    {
      types: [
        "azure:compute/linuxVirtualMachineScaleSet:LinuxVirtualMachineScaleSet",
        "azure:compute/windowsVirtualMachineScaleSet:WindowsVirtualMachineScaleSet",
        "azure:compute/orchestratedVirtualMachineScaleSet:OrchestratedVirtualMachineScaleSet",
      ],
      leftOut: "keeps",
      source: "https://github.com/hashicorp/terraform-provider-azurerm/issues/23039",
      neededInline: {
        whenSet: ["rollingUpgradePolicy", "automaticInstanceRepair"],
        because: "A new scale set with rolling upgrades or automatic repairs can need its health extension inline.",
        source: resourceCode("compute/linux_virtual_machine_scale_set"),
      },
    },
    { extensions: "extensions" },
  ),
  ...childLists(
    {
      ...notComputed("azure:compute/scaleSet:ScaleSet", "virtual_machine_scale_set_extension"),
      neededInline: {
        because: "The provider does not support standalone extensions on this type of scale set.",
        source: page("virtual_machine_scale_set_extension"),
      },
    },
    {
      extensions: "extensions",
    },
  ),
  ...childLists(
    computed(
      "azure:desktopvirtualization/scalingPlan:ScalingPlan",
      "virtual_desktop_scaling_plan_host_pool_association",
    ),
    { hostPools: "hostPools" },
  ),
  ...settings(
    computed("azure:appservice/customHostnameBinding:CustomHostnameBinding", "app_service_certificate_binding"),
    {
      sslState: "certificate",
      thumbprint: "certificate",
    },
  ),
  ...settings(computed("azure:datafactory/factory:Factory", "data_factory_customer_managed_key"), {
    customerManagedKeyId: "customerManagedKey",
  }),
  ...settings(computed("azure:keyvault/keyVault:KeyVault", "key_vault_certificate_contacts"), { contacts: "contacts" }),
  ...settings(
    {
      ...notComputed("azure:servicebus/namespace:Namespace", "servicebus_namespace"),
      neededInline: {
        because: "The standalone resource is not meant for the user-assigned identity that this input names.",
        source: page("servicebus_namespace_customer_managed_key"),
      },
    },
    {
      customerManagedKey: "customerManagedKey",
    },
  ),
  ...settings(
    unproven(
      "azure:mssql/managedInstance:ManagedInstance",
      resourceCode("mssqlmanagedinstance/mssql_managed_instance"),
    ),
    { azureActiveDirectoryAdministrator: "administrators" },
  ),
  ...settings(computed(STORAGE_ACCOUNT, "storage_account_static_website"), { staticWebsite: "staticWebsite" }),
  ...settings(computed(STORAGE_ACCOUNT, "storage_account_queue_properties"), { queueProperties: "queueProperties" }),
  ...settings(notComputed("azure:streamanalytics/job:Job", "stream_analytics_job_storage_account"), {
    jobStorageAccounts: "storageAccount",
  }),
];

const classicParentOfNative = [
  ...settings(computed(STORAGE_ACCOUNT, "storage_account"), {
    blobProperties: "blobServices",
    shareProperties: "fileServices",
  }),
  ...settings(computed("azure:eventhub/eventHubNamespace:EventHubNamespace", "eventhub_namespace"), {
    networkRulesets: "networkRuleSets",
  }),
  ...settings(computed("azure:servicebus/namespace:Namespace", "servicebus_namespace"), {
    networkRuleSet: "networkRuleSets",
  }),
  ...settings(computed("azure:network/routeFilter:RouteFilter", "route_filter"), { rule: "routeFilterRules" }),
  ...childLists(
    {
      types: ["azure:containerservice/registry:Registry"],
      leftOut: "clears",
      source: resourceCode("containers/container_registry"),
    },
    { georeplications: "replications" },
  ),
  ...settings(computed("azure:mssql/database:Database", "mssql_database"), {
    shortTermRetentionPolicy: "backupShortTermRetentionPolicies",
  }),
  ...settings(
    {
      ...notComputed("azure:mssql/server:Server", "mssql_server"),
      neededInline: {
        whenSet: ["azureadAdministrator.azureadAuthenticationOnly"],
        because: "A server without a SQL login cannot be created without this input.",
        source: page("mssql_server"),
      },
    },
    { azureadAdministrator: "administrators" },
  ),
  ...settings(
    {
      types: ["azure:privatelink/endpoint:Endpoint"],
      leftOut: "clears",
      source: azurerm("internal/services/network/private_endpoint_resource.go"),
    },
    { privateDnsZoneGroup: "privateDnsZoneGroups" },
  ),
];

const nativeParents = [
  ...childLists(
    unproven(
      "azure-native:compute:VirtualMachineScaleSet",
      "https://github.com/Azure/terraform-azurerm-avm-res-compute-virtualmachinescaleset/issues/159",
    ),
    { "virtualMachineProfile.extensionProfile.extensions": "extensions" },
  ),
  ...childLists(unproven("azure-native:compute:VirtualMachine", page("virtual_machine_data_disk_attachment")), {
    "storageProfile.dataDisks": "dataDisks",
  }),
  ...childLists(unproven("azure-native:iothub:IotHubResource", page("iothub")), {
    "properties.routing.routes": "routes",
    "properties.routing.enrichments": "enrichments",
  }),
  ...settings(
    {
      ...unproven("azure-native:iothub:IotHubResource", page("iothub")),
      referredToBy: {
        paths: ["routes[*]", "enrichments[*]", "fallbackRoute"].map(
          (part) => `properties.routing.${part}.endpointNames`,
        ),
        source: NATIVE_TYPINGS,
      },
      inlineCaveat: {
        text: "An inline endpoint of a new hub cannot use the hub's system-assigned identity, so use a user-assigned one.",
        source: page("iothub"),
      },
    },
    { "properties.routing.endpoints": "endpoints" },
  ),
  ...settings(unproven("azure-native:iothub:IotHubResource", page("iothub")), {
    "properties.routing.fallbackRoute": "fallbackRoute",
  }),
  ...settings(unproven("azure-native:apimanagement:ApiManagementService", page("api_management_custom_domain")), {
    hostnameConfigurations: "customDomains",
  }),
  ...settings(unproven("azure-native:app:ContainerApp", page("container_app_custom_domain")), {
    "configuration.ingress.customDomains": "customDomains",
  }),
  ...settings(unproven("azure-native:storage:StorageAccount", page("storage_account_network_rules")), {
    networkRuleSet: "networkRules",
  }),
];

/** An inline subnet has inputs of its own for what these associations set. */
const inlineSubnets = childLists(
  unproven(
    ["azure:network/virtualNetwork:VirtualNetwork", "azure-native:network:VirtualNetwork"],
    page("subnet_route_table_association"),
  ),
  { subnets: ["subnets/networkSecurityGroup", "subnets/routeTable"] },
);

/** Pairs that set the same thing, where no source shows both the harm and a cure. They are advisory. */
export const overlaps: readonly InlineInputFact[] = [
  ...withinClassic,
  ...classicParentOfNative,
  ...nativeParents,
  ...inlineSubnets,
];
