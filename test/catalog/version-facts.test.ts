import { retirementOf } from "../../policies/azure/api-versions/retirements";
import { apiVersionsOf } from "../../policies/catalog/api-versions";
import { allArmTypes, armTypeCorrections, armTypeNamed, armTypesOf } from "../../policies/catalog/arm-types";
import { packageIndex } from "../../policies/catalog/generated-data";
import { resolveType } from "../../policies/facts/store";
import { moveOf } from "../../policies/lifecycle/successors";
import { parseApiVersion } from "../../policies/model/api-version";
import { factsOfKind } from "../support/facts";
import { missingFromSdk } from "../support/sdk";

test("the types that the next major drops are in the newest SDK", () => {
  const types = factsOfKind("dropped-type").flatMap((fact) => [
    ...fact.types,
    ...(fact.use ?? []).map(({ token }) => token),
  ]);
  expect(missingFromSdk(types.map((type) => ({ type })))).toEqual([]);
  expect(types.filter((type) => moveOf(resolveType(type)))).toEqual([]);
});

test("changed defaults name modules of the SDKs", () => {
  const modules = factsOfKind("other-default-version").flatMap(({ types }) => types.map((type) => type.split(":")[1]));
  expect([...packageIndex("azure-native").modules, "*"]).toEqual(expect.arrayContaining(modules));
});

describe("ARM types", () => {
  test("each correction is for a type of the SDKs", () => {
    const tokens = Object.entries(armTypeCorrections().modules).flatMap(([module, row]) =>
      Object.keys(row?.types ?? {}).map((name) => `azure-native:${module}:${name}`),
    );
    expect(tokens.filter((token) => Object.keys(apiVersionsOf(token)).length === 0)).toEqual([]);
  });

  test.each([
    ["storage:StorageAccount", "Microsoft.Storage/storageAccounts"],
    ["network:PublicIPAddress", "Microsoft.Network/publicIPAddresses"],
    ["network:FirewallPolicy", "Microsoft.Network/firewallPolicies"],
    ["network:Subnet", "Microsoft.Network/virtualNetworks/subnets"],
    ["web:WebApp", "Microsoft.Web/sites"],
    ["dbforpostgresql:Server", "Microsoft.DBforPostgreSQL/flexibleServers"],
    ["cosmosdb:DatabaseAccount", "Microsoft.DocumentDB/databaseAccounts"],
    ["monitor:AzureMonitorWorkspace", "Microsoft.Monitor/accounts"],
  ])("%s is %s, and the reverse", (type, armType) => {
    expect(armTypesOf(`azure-native:${type}`)).toEqual([armType]);
    expect(armTypeNamed(armType.toUpperCase())).toEqual({ name: armType, ids: [`azure-native:${type}`] });
  });

  test.each(["azure-native:storage:Blob", "azure-native:storage:Silo", "azure:storage/account:Account"])(
    "%s has none",
    (token) => {
      expect(armTypesOf(token)).toEqual([]);
    },
  );
});

describe.each(factsOfKind("api-retirement").map((notice) => [notice.types[0], notice.on, notice] as const))(
  "the retirement of %s on %s",
  (_, __, { types: armTypes, versions, use }) => {
    test("names known types and well-formed versions, and asks for one that lasts", () => {
      const names = allArmTypes().map(({ name }) => `${name}/`.toLowerCase());
      expect(armTypes.filter((type) => !names.some((name) => name.startsWith(`${type}/`.toLowerCase())))).toEqual([]);
      const texts = "before" in versions ? [versions.before] : versions;
      expect(texts.map((text) => parseApiVersion(text)?.text)).toEqual(texts);
      if (use) expect(retirementOf(armTypes, parseApiVersion(use)!)).toBeUndefined();
    });
  },
);
