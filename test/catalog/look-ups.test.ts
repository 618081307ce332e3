import { apiVersionsOf, formerNativeTokens, nativeTypeIds } from "../../policies/catalog/api-versions";
import { isAliasedBy } from "../../policies/catalog/history";
import { propertyAt, shapeAt } from "../../policies/catalog/shapes";
import { inputsOf } from "../../policies/catalog/type-in-release";
import { forcesReplacement } from "../../policies/facts/replacement";
import { resolveType } from "../../policies/facts/store";
import { moveOf } from "../../policies/lifecycle/successors";
import { toPath } from "../../policies/model/property-path";
import { missingFromSdk } from "../support/sdk";

const native = (name: string) => `azure-native:${name}`;
const AKS = "azure:containerservice/kubernetesCluster:KubernetesCluster";

describe("resolveType", () => {
  test.each([
    [native("network:RecordSet"), native("dns:RecordSet")],
    [native("network/v20180501:RecordSet"), native("dns:RecordSet")],
    [native("insights:AutoscaleSetting"), native("monitor:AutoscaleSetting")],
    [native("databricks:vNetPeering"), native("databricks:VNetPeering")],
    [native("network/v20150615:PublicIpAddress"), native("network:PublicIPAddress")],
    [native("cache:FirewallRule"), native("redis:FirewallRule")],
    [native("documentdb:SqlResourceSqlContainer"), native("cosmosdb:SqlResourceSqlContainer")],
    [native("dbforpostgresql/v20171201:Database"), native("dbforpostgresql:SingleServerDatabase")],
    [native("dbforpostgresql/v20221201:Database"), native("dbforpostgresql:Database")],
    ["azure-native_dns_v20180501:dns:RecordSet", native("dns:RecordSet")],
    ["azure:role/assignment:Assignment", "azure:authorization/assignment:Assignment"],
    ["azure:dashboard/dashboard:Dashboard", "azure:portal/portalDashboard:PortalDashboard"],
  ])("takes %s for %s", (token, id) => {
    expect(resolveType(token).id).toBe(id);
  });

  test.each([
    native("apimanagement:Schema"),
    native("media:Asset"),
    native("constructor:toString"),
    native("..:Zone"),
    "azure:sql/database:Database",
    "aws:s3/bucket:Bucket",
    "",
  ])("leaves %j as it is", (token) => {
    expect(resolveType(token).id).toBe(token);
  });

  test("leaves every current native token as it is, and every id", () => {
    expect(nativeTypeIds().filter((token) => resolveType(token).id !== token)).toEqual([]);
    const ids = formerNativeTokens().map((token) => resolveType(token).id);
    expect(ids.filter((id) => resolveType(id).id !== id)).toEqual([]);
  });
});

test("API versions are kept for each major", () => {
  const { 1: first, 2: second, 3: third } = apiVersionsOf(native("network:RecordSet"));
  expect([first?.default?.text, second?.default?.text, third]).toEqual(["2018-05-01", "2018-05-01", undefined]);
  expect(second?.available.map(({ text }) => text)).toEqual(["2018-05-01", "2023-07-01-preview"]);
  expect(apiVersionsOf(native("dns:RecordSet"))[3]?.available.map(({ text }) => text)).toContain("2016-04-01");
  expect(apiVersionsOf(native("storage:Blob"))[3]).toEqual({ default: undefined, available: [] });
});

describe("moves", () => {
  test("of the 2.x types, 116 moved and 89 went away", () => {
    const left = formerNativeTokens().filter((token) => apiVersionsOf(token)[2]?.default);
    const moved = left.filter((token) => moveOf(resolveType(token))?.successors.some(({ aliased }) => aliased));
    expect([moved.length, left.length - moved.length]).toEqual([116, 89]);
    expect(nativeTypeIds().filter((token) => moveOf(resolveType(token)))).toEqual([]);
  });

  test.each([
    ["azure:sql/database:Database", "azure:mssql/database:Database", true],
    ["azure:sql/elasticPool:ElasticPool", "azure:mssql/elasticPool:ElasticPool", false],
    ["azure:mysql/database:Database", "azure:mysql/flexibleDatabase:FlexibleDatabase", false],
  ])("%s gives way to %s", (old, token, aliased) => {
    expect(moveOf(resolveType(old))).toEqual({ lastMajor: 5, successors: [{ token, aliased }] });
  });

  test.each([
    [native("network:RecordSet"), true],
    [native("network/v20180501:RecordSet"), true],
    [native("network/v20160401:RecordSet"), false],
    ["azure-native_dns_v20180501:dns:RecordSet", false],
  ])("an alias for %s: %s", (token, aliased) => {
    expect(isAliasedBy(resolveType(token), native("dns:RecordSet"))).toBe(aliased);
  });
});

describe("shapes", () => {
  const cluster = inputsOf(resolveType(AKS));

  test("carry their marks", () => {
    expect(propertyAt(cluster, "defaultNodePool")).toMatchObject({ required: true, replaces: false });
    expect(propertyAt(cluster, "dnsPrefix")).toMatchObject({ required: false, replaces: true, hasDefault: false });
    expect(propertyAt(cluster, "skuTier")).toMatchObject({ hasDefault: true, deprecated: false });
  });

  test("tell lists, maps and objects apart", () => {
    expect(shapeAt(cluster, "defaultNodePool.zones")?.member).toMatchObject({ scalar: true });
    expect(shapeAt(cluster, "tags")).toMatchObject({ value: { scalar: true }, member: undefined });
    expect(shapeAt(cluster, "defaultNodePool[0]")).toBeUndefined();
  });

  test("merge a union, and can contain themselves", () => {
    const pipeline = inputsOf(resolveType(native("datafactory:Pipeline")));
    expect(shapeAt(pipeline, "activities[*].activities[*]")).toBe(shapeAt(pipeline, "activities[*]"));
    expect(propertyAt(pipeline, "activities[*].name")?.required).toBe(true);
    expect(propertyAt(pipeline, "activities[*].sink")?.required).toBe(false);
  });
});

test.each([
  [AKS, "dnsPrefix", true],
  [AKS, "networkProfile", true],
  [AKS, "tags.owner", false],
  ["azure:network/routeTable:RouteTable", "name", true],
  ["azure:dns/nsRecord:NsRecord", "records", false],
  [native("network:RecordSet"), "recordType", true],
  [native("dns:RecordSet"), "relativeRecordSetName", true],
  [native("dns:RecordSet"), "nsRecords[0]", false],
  [native("containerservice/v20230401:ManagedCluster"), "linuxProfile.ssh.publicKeys", true],
  [native("containerservice:ManagedCluster"), "networkProfile.loadBalancerProfile", false],
  [native("datafactory:Pipeline"), "activities", false],
  [native("dns:Brandnew"), "location", true],
  ["aws:s3/bucket:Bucket", "location", false],
])("whether %s is replaced by a change of %s: %s", (token, path, replaces) => {
  expect(forcesReplacement(resolveType(token), toPath(path))).toBe(replaces);
});

test("the check of curated facts refuses what the SDKs lack", () => {
  const wrong = [{ type: native("dns:Nope") }, { type: native("network:Zone") }, { type: AKS, path: "tags.a.b" }];
  expect(missingFromSdk(wrong)).toEqual([
    "azure-native:dns:Nope: no such type",
    "azure-native:network:Zone: state it for azure-native:dns:Zone",
    `${AKS}: no input tags.a.b`,
  ]);
});
