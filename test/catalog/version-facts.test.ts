import { retirementOf } from "../../policies/azure/api-retirements";
import { apiVersionsOf } from "../../policies/facts/catalog/api-versions";
import { allArmTypes, armTypeCorrections, armTypeNamed, armTypesOf } from "../../policies/facts/catalog/arm-types";
import { apiRetirements } from "../../policies/catalog/curated/api-retirements";
import { changedDefaults } from "../../policies/catalog/curated/changed-defaults";
import { droppedTypesFacts } from "../../policies/catalog/curated/dropped-types";
import { templateInputFacts } from "../../policies/catalog/curated/template-inputs";
import { packageIndex } from "../../policies/facts/catalog/generated-data";
import { moveOf } from "../../policies/facts/catalog/moves";
import { resolveType } from "../../policies/facts/catalog/resource-types";
import { parseApiVersion } from "../../policies/model/api-version";
import { missingFromSdk } from "../support/sdk";

test("template inputs are in the SDKs", () => {
  const references = templateInputFacts.flatMap(({ types, paths }) =>
    types.flatMap((type) => paths.map((path) => ({ type, path }))),
  );
  expect(missingFromSdk(references)).toEqual([]);
});

test("the types that the next major drops are in the newest SDK", () => {
  const types = droppedTypesFacts.flatMap((fact) => [
    ...fact.types,
    ...(fact.successors ?? []).map(({ token }) => token),
  ]);
  expect(missingFromSdk(types.map((type) => ({ type })))).toEqual([]);
  expect(types.filter((type) => moveOf(resolveType(type)))).toEqual([]);
});

test("changed defaults name modules of the SDKs", () => {
  const modules = changedDefaults.flatMap((fact) => fact.modules ?? []);
  expect(packageIndex("azure-native").modules).toEqual(expect.arrayContaining(modules));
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

describe.each(apiRetirements.map((notice) => [notice.armTypes[0], notice.on, notice] as const))(
  "the retirement of %s on %s",
  (_, __, { armTypes, versions, use }) => {
    test("names known types and well-formed versions, and asks for one that lasts", () => {
      const names = allArmTypes().map(({ name }) => `${name}/`.toLowerCase());
      expect(armTypes.filter((type) => !names.some((name) => name.startsWith(`${type}/`.toLowerCase())))).toEqual([]);
      const texts = "before" in versions ? [versions.before] : versions;
      expect(texts.map((text) => parseApiVersion(text)?.text)).toEqual(texts);
      if (use) expect(retirementOf(armTypes, parseApiVersion(use)!)).toBeUndefined();
    });
  },
);
