import { meaningfulLists } from "../../policies/catalog/curated/list-orders/meaningful";
import { reorderedLists } from "../../policies/catalog/curated/list-orders/reordered";
import { orderOf, providerSetFacts, sortableLists } from "../../policies/facts/list-order";
import { forcesReplacement } from "../../policies/facts/catalog/replacement";
import { resolveType } from "../../policies/facts/catalog/resource-types";
import { inputsOf } from "../../policies/facts/catalog/shapes";
import { toPath } from "../../policies/model/property-path";
import { canonicalValues } from "../../policies/rules/canonical-values";
import { sortedSetFields } from "../../policies/rules/sorted-set-fields";
import { runPack } from "../support/pack";
import { missingFromSdk } from "../support/sdk";

const perType = <Row extends { types: readonly string[] }>(rows: readonly Row[]) =>
  rows.flatMap((row) => row.types.map((type) => ({ ...row, type })));

test("every list and every key field is in the SDKs", () => {
  const sets = perType([...sortableLists, ...reorderedLists, ...providerSetFacts()]);
  const lists = [...sets, ...perType(meaningfulLists)].map(({ type, path }) => ({ type, path: `${path}[*]` }));
  const keys = sets.flatMap(({ type, path, keys }) => keys.map((key) => ({ type, path: `${path}[*].${key}` })));
  expect(missingFromSdk([...lists, ...keys])).toEqual([]);
});

test.each(["azure-native:dns:RecordSet", "azure-native:privatedns:PrivateRecordSet"])(
  "every record list of %s is covered",
  (token) => {
    const type = resolveType(token);
    const lists = [...inputsOf(type)!.properties!.keys()].filter((name) => name.endsWith("Records"));
    expect(new Set(lists.map((list) => orderOf(type, list)))).toEqual(new Set(["sorting-cures"]));
  },
);

test("no list that must be sorted forces replacement", () => {
  expect(perType(sortableLists).filter(({ type, path }) => forcesReplacement(resolveType(type), toPath(path)))).toEqual(
    [],
  );
});

test("no list that is reported today is one whose order the provider ignores", () => {
  const ignored = new Set(perType(providerSetFacts()).map(({ type, path }) => `${type} ${path}`));
  const current = perType([...sortableLists, ...reorderedLists]).filter(({ before }) => !before);
  expect(current.filter(({ type, path }) => ignored.has(`${type} ${path}`))).toEqual([]);
});

test.each([
  ["azure:dns/nsRecord:NsRecord", "records", "sorting-cures"],
  ["azure-native:network:RecordSet", "aRecords", "sorting-cures"],
  ["azure:dns/aRecord:ARecord", "records", "provider-ignores"],
  ["azure:network/subnet:Subnet", "serviceEndpoints", "provider-ignores"],
  ["azure-native:network:VirtualNetwork", "subnets[3].serviceEndpoints", "azure-reorders"],
  ["azure:containerservice/registry:Registry", "georeplications", "azure-reorders"],
  ["azure:appservice/linuxWebApp:LinuxWebApp", "stickySettings.appSettingNames", "sorting-cures"],
  ["azure-native:dns:RecordSet", "txtRecords[0].value", "meaningful"],
  ["azure-native:dns:RecordSet", "aRecords[0]", undefined],
  ["aws:route53/record:Record", "records", undefined],
])("the order of %s %s is %s", (token, path, order) => {
  expect(orderOf(resolveType(token), path)).toBe(order);
});

test("the order can depend on the provider's release", () => {
  expect(orderOf(resolveType("azure:network/subnet:Subnet"), "serviceEndpoints", [4, 42, 0])).toBe("azure-reorders");
});

describe("a list whose order has meaning is never reported or sorted", () => {
  const holding = (path: string, list: unknown[]) =>
    toPath(path).reduceRight<any>((inner, step) => (step === "*" ? [inner] : { [step]: inner }), list);
  const object = (text: string) => ({ name: text, id: text, urlTemplate: text });

  test.each([
    ...perType(meaningfulLists).map(({ type, path }) => [type, path]),
    ["azure-native:cosmosdb:DatabaseAccount", "locations"],
    ["azure-native:network:NetworkSecurityGroup", "securityRules"],
    ["azure-native:network:FirewallPolicyRuleCollectionGroup", "ruleCollections"],
  ])("%s %s", async (type, path) => {
    for (const list of [["b", "a", "a"], ["b", "a", "a"].map(object)]) {
      const inputs = holding(path!, list);
      for (const rule of [canonicalValues, sortedSetFields]) {
        const options = "includeProviderSets" in rule.options ? { includeProviderSets: true } : {};
        const result = await runPack(rule, { type: type!, inputs }, { options, level: "remediate" });
        expect(result.found).toEqual([]);
        expect(result.inputs.it).toEqual(inputs);
      }
    }
  });
});
