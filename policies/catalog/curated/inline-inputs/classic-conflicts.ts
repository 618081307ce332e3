import { CLASSIC_SITES, CLASSIC_WEB_APPS, CLASSIC_WEB_SLOTS } from "../sites";
import { azurerm, page } from "../sources";
import { childLists, computed, type Details, type InlineInputFact, notComputed, settings } from "./inline-input-fact";

const clearable = (type: string, name: string): Details => ({ ...computed(type, name), emptyClears: true });

const IOT_HUB = "azure:iot/ioTHub:IoTHub";
const STORAGE_ACCOUNT = "azure:storage/account:Account";
const VIRTUAL_NETWORK = "azure:network/virtualNetwork:VirtualNetwork";

/** Each page says that the input and the standalone resource cannot be used together. */
const documented = [
  ...childLists(clearable(VIRTUAL_NETWORK, "virtual_network"), { subnets: "subnets" }),
  ...settings(clearable(VIRTUAL_NETWORK, "virtual_network"), { dnsServers: "dnsServers" }),
  ...childLists(clearable("azure:network/networkSecurityGroup:NetworkSecurityGroup", "network_security_group"), {
    securityRules: "securityRules",
  }),
  ...childLists(clearable("azure:network/routeTable:RouteTable", "route_table"), { routes: "routes" }),
  ...childLists(computed("azure:network/virtualHubRouteTable:VirtualHubRouteTable", "virtual_hub_route_table"), {
    routes: "routes",
  }),
  ...childLists(notComputed("azure:network/iPGroup:IPGroup", "ip_group"), { cidrs: "cidrs" }),
  ...childLists(clearable("azure:keyvault/keyVault:KeyVault", "key_vault"), { accessPolicies: "accessPolicies" }),
  ...childLists(
    {
      ...clearable(IOT_HUB, "iothub"),
      referredToBy: {
        paths: ["routes[*].endpointNames", "enrichments[*].endpointNames", "fallbackRoute.endpointNames"],
        source: page("iothub"),
      },
    },
    { endpoints: "endpoints" },
  ),
  ...childLists(clearable(IOT_HUB, "iothub"), { routes: "routes", enrichments: "enrichments" }),
  ...settings(computed(IOT_HUB, "iothub"), { fallbackRoute: "fallbackRoute" }),
  ...settings(notComputed(IOT_HUB, "iothub"), { fileUpload: "fileUpload" }),
  ...childLists(clearable("azure:automation/runBook:RunBook", "automation_runbook"), { jobSchedules: "jobSchedules" }),
  ...childLists(
    {
      ...computed("azure:compute/virtualMachine:VirtualMachine", "virtual_machine"),
      neededInline: {
        whenSet: ["storageDataDisks[*].vhdUri"],
        because: "A standalone resource cannot attach an unmanaged disk.",
        source: page("virtual_machine_data_disk_attachment"),
      },
    },
    {
      storageDataDisks: "dataDisks",
    },
  ),
  ...childLists(
    notComputed(
      [
        "azure:compute/linuxVirtualMachine:LinuxVirtualMachine",
        "azure:compute/windowsVirtualMachine:WindowsVirtualMachine",
      ],
      "virtual_machine_gallery_application_assignment",
    ),
    { galleryApplications: "galleryApplications" },
  ),
  ...settings(computed("azure:apimanagement/service:Service", "api_management"), {
    hostnameConfiguration: "customDomains",
  }),
  ...settings(computed(STORAGE_ACCOUNT, "storage_account"), { networkRules: "networkRules" }),
  ...settings(notComputed(STORAGE_ACCOUNT, "storage_account"), { customerManagedKey: "customerManagedKey" }),
  ...settings(notComputed("azure:cognitive/account:Account", "cognitive_account_customer_managed_key"), {
    customerManagedKey: "customerManagedKey",
  }),
  ...settings(
    notComputed(
      [...CLASSIC_SITES, "azure:logicapps/standard:Standard"],
      "app_service_virtual_network_swift_connection",
    ),
    { virtualNetworkSubnetId: "virtualNetwork" },
  ),
];

/** The classic app writes each of these whole, through the same call as the native standalone type. */
const siteSettings = (types: string[], byPath: Record<string, string>): InlineInputFact[] =>
  settings(
    { types, leftOut: "clears", source: azurerm("internal/services/appservice/linux_web_app_resource.go") },
    byPath,
  );

const siteConfiguration = [
  ...siteSettings(CLASSIC_SITES, {
    appSettings: "appSettings",
    connectionStrings: "connectionStrings",
    authSettings: "authSettings",
    authSettingsV2: "authSettingsV2",
  }),
  ...siteSettings([...CLASSIC_WEB_APPS, ...CLASSIC_WEB_SLOTS], {
    storageAccounts: "storageAccounts",
    backup: "backup",
    logs: "logs",
  }),
  ...siteSettings(CLASSIC_WEB_APPS, { stickySettings: "slotConfigNames" }),
  ...settings(computed(["azure:appservice/appService:AppService", "azure:appservice/slot:Slot"], "app_service"), {
    appSettings: "appSettings",
    connectionStrings: "connectionStrings",
  }),
];

export const classicConflicts: readonly InlineInputFact[] = [...documented, ...siteConfiguration];
