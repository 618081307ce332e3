import { addressFacts, addressSpecOf } from "../../policies/catalog/addresses";
import { inlinePools } from "../../policies/catalog/curated/managed-fields/kubernetes";
import { uniqueKeyFacts } from "../../policies/catalog/curated/unique-keys";
import { managedFieldFacts, mayBeExternallyManaged, pathsOf } from "../../policies/catalog/externally-managed";
import { inlineInputFacts } from "../../policies/catalog/inline-inputs";
import { resolveType } from "../../policies/facts/catalog/resource-types";
import { keyPatterns } from "../../policies/catalog/unique-keys";
import { addressInputs, RESOURCE_GROUP } from "../../policies/model/stack-member";
import { missingFromSdk } from "../support/sdk";

const references = (types: readonly string[], paths: readonly string[], major?: number) =>
  types.flatMap((type) => paths.map((path) => ({ type, path, major })));

describe("address rows", () => {
  test("name inputs that the SDKs have", () => {
    expect(missingFromSdk(addressFacts.flatMap((fact) => references(fact.types, addressInputs(fact))))).toEqual([]);
  });

  test("are one to a type", () => {
    const types = addressFacts.flatMap((fact) => fact.types);
    expect(types.filter((type, at) => types.indexOf(type) !== at)).toEqual([]);
  });

  test("have a name for each segment below the group or the parent's id", () => {
    const misfits = addressFacts.filter(({ armType, names, parentId }) => {
      const depth = armType === RESOURCE_GROUP ? 1 : armType.split("/").length - 1;
      return parentId ? names.length === 0 || names.length >= depth : names.length !== depth;
    });
    expect(misfits).toEqual([]);
  });
});

test("unique keys name inputs that the SDKs have", () => {
  expect(missingFromSdk(uniqueKeyFacts.flatMap((fact) => references(fact.types, keyPatterns(fact))))).toEqual([]);
});

describe("inline inputs", () => {
  const facts = [...inlineInputFacts, { ...inlinePools, standalone: [inlinePools.standalone] }];

  test("are inputs that the SDKs have", () => {
    expect(missingFromSdk(facts.flatMap(({ types, path }) => references(types, [path])))).toEqual([]);
  });

  test("decide their cure by inputs that the SDKs have", () => {
    const wanted = inlineInputFacts.flatMap(({ types, referredToBy, neededInline }) =>
      references(types, [...(referredToBy?.paths ?? []), ...(neededInline?.whenSet ?? [])]),
    );
    expect(missingFromSdk(wanted)).toEqual([]);
  });

  test("name standalone types that have an address below the parent's", () => {
    const known = new Set(addressFacts.map(({ armType }) => armType));
    const wanted = facts.flatMap(({ types, standalone }) =>
      types.flatMap((type) => standalone.map((child) => `${addressSpecOf(resolveType(type))?.armType}/${child}`)),
    );
    expect(wanted.filter((armType) => !known.has(armType))).toEqual([]);
  });
});

describe("managed fields", () => {
  test("name inputs that the SDKs have, and former names that version 5 has", () => {
    const readers = managedFieldFacts.flatMap((fact) => [
      {
        ...fact,
        paths: [fact.reads ?? fact.path, ...pathsOf(fact), ...(fact.bounds ?? [])],
        major: fact.before?.[0] === 6 ? 5 : undefined,
      },
      ...(fact.actors ?? []).map((actor) => ({
        ...actor,
        major: undefined,
        paths: typeof actor.link === "object" ? [actor.link.id] : [],
      })),
    ]);
    const wanted = readers.flatMap(({ types, paths, major, when = [] }) => [
      ...references(types, [...paths, ...when.map(({ path }) => path)], major),
      ...references(
        types,
        when.flatMap(({ formerly }) => formerly ?? []),
        5,
      ),
    ]);
    expect(missingFromSdk(wanted)).toEqual([]);
  });

  test("have an address where an actor must find them", () => {
    const joined = managedFieldFacts.flatMap(({ types, actors }) => (actors ? types : []));
    expect(joined.filter((type) => !addressSpecOf(resolveType(type)))).toEqual([]);
  });

  test.each<[string, string, boolean]>([
    ["azure-native:containerservice/v20230401:ManagedCluster", "agentPoolProfiles[1].count", true],
    ["azure-native:containerservice:ManagedCluster", "agentPoolProfiles", true],
    ["azure-native:containerservice:ManagedCluster", "agentPoolProfiles[1].vmSize", false],
    ["azure-native:network:VirtualNetwork", "subnets[2].name", true],
    ["azure:network/applicationGateway:ApplicationGateway", "httpListeners", true],
    ["azure:appservice/linuxWebApp:LinuxWebApp", "tags.team", false],
    ["azure:storage/account:Account", "customerManagedKey", true],
    ["azure:storage/account:Account", "location", false],
    ["azure:storage/account:Account", "", false],
  ])("of %s include %j: %s", (token, path, expected) => {
    expect(mayBeExternallyManaged(resolveType(token), path)).toBe(expected);
  });
});
