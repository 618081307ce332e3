import { formatPath, toPath } from "../../policies/model/property-path";
import type { Rule } from "../../policies/rules/rule";
import { canonicalValues } from "../../policies/rules/canonical-values";
import { sortedSetFields } from "../../policies/rules/sorted-set-fields";
import { runPack, secret, type TestResource, unknown } from "../support/pack";

/** An input of a type, with any other inputs that decide its form. */
type Place = readonly [type: string, path: string, others?: object, version?: string];

const at = ([type, path, others, version]: Place, value: unknown): TestResource => ({
  type,
  version,
  inputs: {
    ...others,
    ...toPath(path).reduceRight<any>((inner, step) => (step === 0 ? [inner] : { [step]: inner }), value),
  },
});

const IMPORTED = { options: { imported: ["*"] } };

const SUBSCRIPTION = "/subscriptions/00000000-0000-0000-0000-00000000000a";
const GROUP = `${SUBSCRIPTION}/resourceGroups/Shop`;
const MANAGEMENT_GROUP = "/providers/Microsoft.Management/managementGroups/root";
const ROLE = "/providers/Microsoft.Authorization/roleDefinitions/00000000-0000-0000-0000-000000000001";
const WORKSPACE = `${GROUP}/providers/Microsoft.OperationalInsights/workspaces/Logs`;
const RECORD = `${GROUP}/providers/Microsoft.Network/dnsZones/example.com/A/www`;

const zone: Place = ["azure:dns/zone:Zone", "name"];
const nativeZone: Place = ["azure-native:privatedns:PrivateZone", "privateZoneName"];
const recordName: Place = ["azure-native:network:RecordSet", "relativeRecordSetName", {}, "2.92.3"];
const label: Place = ["azure-native:network:PublicIPAddress", "dnsSettings.domainNameLabel"];
const aaaa: Place = ["azure-native:dns:RecordSet", "aaaaRecords[0].ipv6Address"];
const txt: Place = ["azure-native_dns_v20180501:dns:RecordSet", "txtRecords[0].value[0]"];
const storage: Place = ["azure:storage/account:Account", "networkRules.ipRules[0]"];
const nativeStorage: Place = [
  "azure-native:storage/v20220901:StorageAccount",
  "networkRuleSet.ipRules[0].iPAddressOrRange",
];
const cognitive: Place = ["azure:cognitive/account:Account", "networkAcls.ipRules[0]"];
const vault: Place = ["azure:keyvault/keyVault:KeyVault", "networkAcls.ipRules[0]"];
const nativeVault: Place = ["azure-native:keyvault:Vault", "properties.networkAcls.ipRules[0].value"];
const registry: Place = ["azure:containerservice/registry:Registry", "networkRuleSet.ipRules[0].ipRange"];
const nativeRegistry: Place = ["azure-native:containerregistry:Registry", "networkRuleSet.ipRules[0].iPAddressOrRange"];
const cosmos: Place = ["azure-native:documentdb:DatabaseAccount", "ipRules[0].ipAddressOrRange", {}, "2.92.3"];
const aks: Place = ["azure-native:containerservice:ManagedCluster", "apiServerAccessProfile.authorizedIPRanges[0]"];
const app: Place = ["azure:appservice/linuxWebApp:LinuxWebApp", "siteConfig.ipRestrictions[0].ipAddress"];
const nativeRestriction: Place = ["azure-native:web:WebApp", "siteConfig.ipSecurityRestrictions[0]"];
const subnet: Place = ["azure-native:network:Subnet", "addressPrefix"];
const rulePrefix: Place = ["azure-native:network:SecurityRule", "sourceAddressPrefix"];
const ruleList: Place = [
  "azure:network/networkSecurityGroup:NetworkSecurityGroup",
  "securityRules[0].sourceAddressPrefixes[0]",
];
const role = (scope: unknown, type = "azure:authorization/assignment:Assignment"): Place => [
  type,
  "roleDefinitionId",
  { scope },
];
const scope: Place = ["azure:authorization/assignment:Assignment", "scope"];
const workspace: Place = ["azure:monitoring/diagnosticSetting:DiagnosticSetting", "logAnalyticsWorkspaceId"];
const alias: Place = ["azure:dns/aRecord:ARecord", "targetResourceId"];
const lock: Place = ["azure:servicebus/subscription:Subscription", "lockDuration"];
const lifetime: Place = ["azure-native:servicebus:Topic", "defaultMessageTimeToLive"];
const cooldown: Place = [
  "azure-native:insights:AutoscaleSetting",
  "profiles[0].rules[0].scaleAction.cooldown",
  {},
  "2.92.3",
];
const retention: Place = ["azure:mssql/database:Database", "longTermRetentionPolicy.yearlyRetention"];
const access: Place = ["azure:appconfiguration/configurationStore:ConfigurationStore", "publicNetworkAccess"];
const poolType = (version: string): Place => [
  aks[0],
  "networkProfile.loadBalancerProfile.backendPoolType",
  {},
  version,
];
const alwaysReady: Place = ["azure-native:web:WebApp", "functionAppConfig.scaleAndConcurrency.alwaysReady[0].name"];
const parameters: Place = ["azure:automation/jobSchedule:JobSchedule", "parameters"];
const timeZone: Place = ["azure:automation/schedule:Schedule", "timezone"];
const tenants: Place = ["azure:kusto/cluster:Cluster", "trustedExternalTenants"];
const filters: Place = ["azure-native:cognitiveservices:RaiPolicy", "properties.contentFilters"];
const replicas: Place = ["azure:containerservice/registry:Registry", "georeplications"];
const regions = (...names: string[]) => names.map((location) => ({ location }));
const hubSku = (version: string): Place => ["azure:eventhub/eventHubNamespace:EventHubNamespace", "sku", {}, version];
const sticky: Place = ["azure:appservice/linuxWebApp:LinuxWebApp", "stickySettings.appSettingNames"];
const rulePrefixes: Place = ["azure-native:network:SecurityRule", "sourceAddressPrefixes"];
const nativeRole = role(GROUP, "azure-native:authorization:RoleAssignment");
const grantName: Place = [nativeRole[0], "roleAssignmentName"];
const expiry: Place = ["azure:keyvault/secret:Secret", "expirationDate"];
const start: Place = ["azure-native:automation:Schedule", "startTime"];
const budget = (timeGrain: unknown): Place => [
  "azure-native:consumption:Budget",
  "timePeriod.startDate",
  { timeGrain },
];
const memory: Place = ["azure:containerapp/app:App", "template.containers[0].memory"];
const nativeMemory: Place = ["azure-native:app:Job", "template.initContainers[0].resources.memory"];
const collation: Place = ["azure:mysql/flexibleDatabase:FlexibleDatabase", "collation"];
const excluded: Place = ["azure:cosmosdb/sqlContainer:SqlContainer", "indexingPolicy.excludedPaths[0].path"];
const zones: Place = ["azure-native:network:PublicIPAddress", "zones"];
const destination = (target: unknown): Place => [
  workspace[0],
  "logAnalyticsDestinationType",
  { targetResourceId: target },
];

const named = <Row extends readonly [Place, ...unknown[]]>(rows: Row[]) =>
  rows.map((row) => [`${row[0][0]} ${row[0][1]} ${JSON.stringify(row[1]).slice(-60)}`, row] as const);

test.each(
  named<[Place, unknown]>([
    [zone, "example.com"],
    [recordName, "@"],
    [recordName, "*.apps"],
    [["azure:dns/cNameRecord:CNameRecord", "record"], "Example.com."],
    [aaaa, "2001:db8::1"],
    [aaaa, "::ffff:192.0.2.1"],
    [["azure:dns/aaaaRecord:AaaaRecord", "records[0]"], "2001:0DB8::1"],
    [["azure-native:privatedns:PrivateRecordSet", aaaa[1]], "2001:0DB8::1"],
    [txt, "a".repeat(255)],
    [["azure:dns/txtRecord:TxtRecord", "records[0].value"], "a".repeat(400)],
    [storage, "203.0.113.7"],
    [storage, "203.0.113.4/30"],
    [vault, "203.0.113.7"],
    [nativeVault, "203.0.113.7/32"],
    [registry, "203.0.113.7/32"],
    [nativeRegistry, "203.0.113.7"],
    [cosmos, "0.0.0.0"],
    [cosmos, "203.0.113.7/32"],
    [app, "203.0.113.7/32,10.0.0.0/8"],
    [nativeRestriction, { ipAddress: "AzureFrontDoor.Backend" }],
    [nativeRestriction, { ipAddress: "203.0.113.0", subnetMask: "255.255.255.0" }],
    [subnet, "10.0.1.0/24"],
    [subnet, "fd00::/64"],
    [rulePrefix, "VirtualNetwork"],
    [rulePrefix, "10.0.0.4"],
    [ruleList, "FD00::/8"],
    [role(GROUP), SUBSCRIPTION.toUpperCase() + ROLE],
    [role(MANAGEMENT_GROUP), ROLE],
    [role(unknown), ROLE],
    [role(GROUP, "azure-native:authorization:RoleAssignment"), ROLE],
    [scope, GROUP],
    [scope, `${SUBSCRIPTION}/resourcegroups/shop/providers/Microsoft.ContainerService/managedClusters/aks`],
    [workspace, WORKSPACE],
    [alias, `${GROUP}/providers/Microsoft.Network/publicIPAddresses/web`],
    [lock, "PT5M"],
    [lock, "00:05:00"],
    [lifetime, "P10675199DT2H48M5.4775807S"],
    [cooldown, "PT60M"],
    [retention, "P12M"],
    [retention, "PT0S"],
    [access, "Enabled"],
    [access, "SecuredByPerimeter"],
    [poolType("3.28.0"), "NodeIPConfiguration"],
    [parameters, { name: "Capitals" }],
    [["azure-native:resources:ResourceGroup", "location"], "West Europe"],
    [timeZone, "Europe/Paris"],
    [tenants, ["a"]],
    [replicas, regions("eastus", "North Europe", "westeurope")],
    [sticky, ["a", "b"]],
    [
      ["azure-native:network:VirtualNetwork", "addressSpace.addressPrefixes"],
      ["10.2.0.0/16", "10.1.0.0/16"],
    ],
    [hubSku("6.40.0"), "standard"],
    [rulePrefix, "*"],
    [rulePrefixes, ["10.0.0.0/8", unknown, "192.0.2.1"]],
    [grantName, "0000000A-0000-0000-0000-000000000001"],
    [grantName, "0000000a000000000000000000000001"],
    [expiry, "2030-01-01T00:00:00Z"],
    [expiry, "next year"],
    [start, "2030-04-15T18:01:00+02:00"],
    [budget("Monthly"), "2027-01-01T00:00:00+02:00"],
    [budget("Monthly"), "2026-12-31T19:00:00-05:00"],
    [budget("BillingMonth"), "2027-01-18T00:00:00Z"],
    [budget(unknown), "2027-01-18T00:00:00Z"],
    [memory, "0.5Gi"],
    [memory, "10Gi"],
    [collation, "utf8mb4_unicode_ci"],
    [excluded, "/*"],
    [["azure-native:cosmosdb:SqlResourceSqlContainer", "resource.indexingPolicy.excludedPaths[0].path"], '/"_etag"/?'],
    [zones, ["1"]],
    [zones, ["3", "1", "2"]],
    [zones, ["1", unknown]],
    [destination(`${GROUP}/providers/Microsoft.DataFactory/factories/etl`), "Dedicated"],
    [destination(unknown), "Dedicated"],
    [filters, [{ name: "Hate", source: "Prompt" }, { name: "Hate", source: "Completion" }, { name: "Violence" }]],
    [
      ["azure:network/subnet:Subnet", "serviceEndpoints"],
      ["b", "a"],
    ],
  ]),
)("passes %s", async (_, [place, value]) => {
  expect((await runPack(canonicalValues, at(place, value))).found).toEqual([]);
});

/** A value, its kind of finding, words of its message, and what remediation writes, if anything. */
const INVALID = named<[Place, unknown, string, string, string?]>([
  [zone, "Example.com", "dns-name", "lower case. On a deployed stack, changing this input can replace"],
  [nativeZone, "example.com.", "dns-name", "ends in a dot"],
  [nativeZone, "Corp", "dns-name", "only one label"],
  [recordName, "WWW", "dns-name", "can replace the resource"],
  [label, "MyShop", "dns-name", "lower case", "myshop"],
  [aaaa, "2001:0DB8:0:0:0:0:0:1", "record-value", "shortest form", "2001:db8::1"],
  [txt, "a".repeat(256), "record-value", "several strings"],
  [storage, "203.0.113.7/32", "address-form", "address alone", "203.0.113.7"],
  [storage, "10.0.0.1/32", "address-form", "private"],
  [nativeStorage, "203.0.113.6/31", "address-form", "each of the two"],
  [nativeStorage, "2001:db8::/32", "address-form", "IPv4 only"],
  [cognitive, "203.0.113.7/32", "address-form", "address alone", "203.0.113.7"],
  [vault, "192.168.0.0/24", "address-form", "private"],
  [nativeVault, "203.0.113.7", "address-form", "with /32", "203.0.113.7/32"],
  [registry, "203.0.113.7", "address-form", "with /32", "203.0.113.7/32"],
  [nativeRegistry, "203.0.113.7/32", "address-form", "without its /32", "203.0.113.7"],
  [cosmos, "172.16.0.0/12", "address-form", "private"],
  [aks, "203.0.113.7", "address-form", "with /32", "203.0.113.7/32"],
  [app, "10.0.0.0/8,203.0.113.7,::1", "address-form", "App Service", "10.0.0.0/8,203.0.113.7/32,::1/128"],
  [subnet, "10.1.0.0", "address-form", "CIDR"],
  [subnet, "10..0.0.0/25", "address-form", "CIDR"],
  [subnet, "10.0.1.0/16", "address-form", "past the prefix length"],
  [rulePrefix, "203.0.113.68/27", "address-form", "past the prefix length"],
  [ruleList, "Sql.WestEurope", "address-form", "service tag"],
  [role(GROUP), ROLE, "resource-id", "subscription of `scope`"],
  [role(SUBSCRIPTION), `/subscriptions/other${ROLE}`, "resource-id", "subscription of `scope`"],
  [role(MANAGEMENT_GROUP), SUBSCRIPTION + ROLE, "resource-id", "At a management group"],
  [role(unknown), `${SUBSCRIPTION}${ROLE}|${SUBSCRIPTION}`, "resource-id", "roleDefinitionResourceId"],
  [role(GROUP), "00000000-0000-0000-0000-000000000001", "resource-id", "subscription of `scope`"],
  [role(GROUP, "azure:role/assignment:Assignment"), ROLE, "resource-id", "can replace"],
  [role(GROUP, "azure:pim/activeRoleAssignment:ActiveRoleAssignment"), ROLE, "resource-id", "times out"],
  [scope, GROUP.toLowerCase(), "resource-id", "can replace"],
  [
    workspace,
    WORKSPACE.toLowerCase(),
    "resource-id",
    "fixed segments",
    WORKSPACE.replace("Shop", "shop").replace("Logs", "logs"),
  ],
  [alias, RECORD, "resource-id", "lower case", RECORD.replace("Shop", "shop")],
  [lock, "P5M", "duration", "means months"],
  [lock, "PT10M", "duration", "PT5M or less"],
  [lock, "30s", "duration", "not an ISO 8601"],
  [lock, "PT60S", "duration", "shortest form", "PT1M"],
  [lifetime, "PT336H", "duration", "shortest form", "P14D"],
  [lifetime, "P3M", "duration", "months as days"],
  [cooldown, "P10M", "duration", "means months"],
  [cooldown, "PT30S", "duration", "PT1M or more"],
  [retention, "P0Y", "duration", "PT0S", "PT0S"],
  [access, "disabled", "letter-case", "`Enabled` or `Disabled`", "Disabled"],
  [poolType("3.22.0"), "NodeIPConfiguration", "letter-case", "stores it in one", "nodeIPConfiguration"],
  [alwaysReady, "function:Orders", "letter-case", "lower case", "function:orders"],
  [parameters, { VmName: "a" }, "letter-case", "every key"],
  [timeZone, "UTC", "time-zone", "IANA", "Etc/UTC"],
  [hubSku("5.89.2"), "standard", "letter-case", "stores it in one"],
  [rulePrefix, "any", "address-form", "Write `*`"],
  [rulePrefixes, ["10.0.0.0/8", unknown, "fd00::/8"], "address-form", "IPv4 and IPv6"],
  [nativeRole, "00000000-0000-0000-0000-000000000001", "resource-id", "GUID alone"],
  [grantName, "shop-readers", "resource-id", "not a GUID"],
  [["azure-native:datashare:Account", "tags"], { Env: "a" }, "letter-case", "every key"],
  [
    ["azure:cognitive/accountRaiPolicy:AccountRaiPolicy", "contentFilters[0].name"],
    "hate",
    "letter-case",
    "stores it in one",
    "Hate",
  ],
  [expiry, "2030-01-01T00:00:00.000Z", "date-time", "whole seconds", "2030-01-01T00:00:00Z"],
  [expiry, "2030-01-01T00:30:00+01:00", "date-time", "no offset", "2029-12-31T23:30:00Z"],
  [expiry, "2030-02-30T00:00:00+01:00", "date-time", "no offset"],
  [expiry, "2030-13-01T00:00:00+01:00", "date-time", "no offset"],
  [start, "2030-04-15T18:01:15+02:00", "date-time", "whole minute"],
  [budget("Monthly"), "2027-01-18T00:00:00Z", "date-time", "first day"],
  [budget("Annually"), "2027-01-18", "date-time", "first day"],
  [memory, "1.0Gi", "value-form", "without decimals", "1Gi"],
  [nativeMemory, "512Mi", "value-form", "any unit but"],
  [nativeMemory, "2GB", "value-form", "any unit but"],
  [collation, "utf8_unicode_ci", "value-form", "can replace"],
  [["azure-native:dbformysql:Database", "charset"], "utf8", "value-form", "MySQL 8"],
  [excluded, '/"_etag"/?', "value-form", "Take it out"],
  [zones, ["1", "2"], "value-form", "can replace"],
  [destination(`${GROUP}/providers/Microsoft.KeyVault/vaults/keys`), "Dedicated", "value-form", "Leave it out"],
  [sticky, ["b", "a"], "reordered-list", "a change of order alone"],
  [["azure-native:kusto:Cluster", "zones"], ["1", "3", "2"], "reordered-list", "a change of order alone"],
  [tenants, ["a", "b"], "reordered-list", "even when it is sorted"],
  [filters, [{ name: "Violence" }, { name: "Hate" }], "reordered-list", "a change of order alone"],
]);

describe.each(INVALID)("%s", (_, [place, value, kind, words, canonical]) => {
  const finding = `${kind} ${formatPath(toPath(place[1]))}`;

  test("is reported, without its value", async () => {
    const { found, messages } = await runPack(canonicalValues, at(place, secret(value)), IMPORTED);
    expect(found).toEqual([finding]);
    expect(messages[0]).toContain(words);
    expect(messages[0]).not.toContain(typeof value === "string" ? value : JSON.stringify(value));
  });

  test(canonical ? "is rewritten, and stays secret" : "is not rewritten", async () => {
    const { found, inputs } = await runPack(canonicalValues, at(place, secret(value)), {
      ...IMPORTED,
      level: "remediate",
    });
    expect(inputs.it).toEqual(at(place, secret(canonical ?? value)).inputs);
    expect(found).toEqual(canonical ? [] : [finding]);
  });

  test("passes when it is ignored, unknown or of another type", async () => {
    const resources = [{ ...at(place, value), ignoreChanges: [place[1]] }, at(place, unknown), at(place, 7)];
    const { found } = await runPack(
      canonicalValues,
      resources.map((each, index) => ({ ...each, name: `r${index}` })),
      IMPORTED,
    );
    expect(found).toEqual([]);
  });
});

test("leaves an order that only varies to explain, since no cure is known", async () => {
  expect((await runPack(canonicalValues, at(replicas, regions("West Europe", "eastus")))).found).toEqual([]);
});

describe("a native resource that Pulumi created", () => {
  const vault = at(["azure-native:keyvault:Vault", "properties.networkAcls.ipRules[0].value"], "203.0.113.7");

  test("may spell a value otherwise than Azure does, unless `imported` names it", async () => {
    const resources = [vault, { ...vault, name: "adopted" }];
    const { found } = await runPack(canonicalValues, resources, { options: { imported: ["*::adopted"] } });
    expect(found).toEqual(["adopted address-form properties.networkAcls.ipRules[0].value"]);
  });

  test("is still told of a value that Azure refuses", async () => {
    expect((await runPack(canonicalValues, at(nativeMemory, "512Mi"))).found).toHaveLength(1);
  });

  test("is remediated only where it is reported", async () => {
    const settings = { level: "remediate", options: { imported: ["*::adopted"] } } as const;
    const { inputs } = await runPack(canonicalValues, [vault, { ...vault, name: "adopted" }], settings);
    expect(inputs.it).toEqual(vault.inputs);
    expect(inputs.adopted.properties.networkAcls.ipRules).toEqual([{ value: "203.0.113.7/32" }]);
  });
});

test("judges each member, whatever is unknown beside it", async () => {
  const account = {
    type: "azure:storage/accountNetworkRules:AccountNetworkRules",
    inputs: { ipRules: [unknown, "203.0.113.7/32", "203.0.113.8", "10.0.0.0/8"] },
  };
  expect((await runPack(canonicalValues, account)).found.sort()).toEqual([
    "address-form ipRules[1]",
    "address-form ipRules[3]",
  ]);
});

test("does not rewrite an input that forces replacement, and says why", async () => {
  const endpoint = at(
    ["azure:postgresql/flexibleServerVirtualEndpoint:FlexibleServerVirtualEndpoint", "type"],
    "readwrite",
  );
  const { messages, inputs } = await runPack(canonicalValues, endpoint, { level: "remediate" });
  expect(inputs.it).toEqual({ type: "readwrite" });
  expect(messages).toEqual([
    "[letter-case] type: Azure accepts this value in any letter case but stores it in one, so a preview shows a change once the resource is read back from Azure.\n" +
      "Keep to the letter case of `ReadWrite`. On a deployed stack, changing this input can replace the resource.",
  ]);
});

test("passes a default of the classic provider, and a list that is partly ignored", async () => {
  const defaulted = { type: lock[0], inputs: { lockDuration: "PT60S", __defaults: ["lockDuration"] } };
  const ignored = { ...at(tenants, ["b", "a"]), name: "other", ignoreChanges: ["trustedExternalTenants[0]"] };
  expect((await runPack(canonicalValues, [defaulted, ignored])).found).toEqual([]);
});

test("rewrites members before they are sorted, so that two spellings of one address become one record", async () => {
  const records = (...addresses: string[]) => ({ aaaaRecords: addresses.map((ipv6Address) => ({ ipv6Address })) });
  const recordSet = { type: aaaa[0], inputs: records("2001:0DB8::2", "2001:db8::1", "2001:db8::2") };
  const forImports: Rule = {
    ...canonicalValues,
    check: (resource, _, context) =>
      canonicalValues.check!(resource.with({ imported: true }), { imported: [] }, context),
  };
  const { found, inputs } = await runPack([forImports, sortedSetFields], recordSet, { level: "remediate" });
  expect(found).toEqual([]);
  expect(inputs.it).toEqual(records("2001:db8::1", "2001:db8::2"));
});
