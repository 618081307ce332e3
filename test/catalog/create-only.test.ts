import {
  creationFacts,
  creationNeeds,
  inputsInFact,
  isCreateOnly,
  unreadFacts,
} from "../../policies/catalog/create-only";
import { resolveType } from "../../policies/facts/catalog/resource-types";
import { inputsOf, propertyAt } from "../../policies/facts/catalog/shapes";
import { toPath } from "../../policies/model/property-path";
import { missingFromSdk } from "../support/sdk";

const inputs = [...creationFacts, ...unreadFacts].flatMap((fact) =>
  fact.types.flatMap((type) =>
    inputsInFact(fact).map((path) => ({ type, path, required: fact.required?.includes(path) ?? false })),
  ),
);
const needs = creationNeeds.flatMap(({ types, oneOf, when }) =>
  types.flatMap((type) => [...oneOf, ...(when ? [when.input] : [])].map((path) => ({ type, path }))),
);

test("every token and path is in the SDKs", () => {
  expect(missingFromSdk([...inputs, ...needs])).toEqual([]);
});

test("no input is stated twice, which would report it twice", () => {
  const names = inputs.map(({ type, path }) => `${type} ${path}`);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

test("inputs are required where the SDK says so", () => {
  // The classic SDK leaves out `location` because the provider can look it up.
  const wrong = inputs
    .filter(({ path }) => path !== "location")
    .filter(({ type, path, required }) => propertyAt(inputsOf(resolveType(type)), path)?.required !== required);
  expect(wrong).toEqual([]);
});

test.each([
  ["azure-native:sql:Server", "administrators.sid", true],
  ["azure-native:sql:Server", "administratorLoginPassword", false],
  ["azure:appservice/staticSiteCustomDomain:StaticSiteCustomDomain", "validationType", true],
  ["azure:containerservice/group:Group", "containers[2].secureEnvironmentVariables.TOKEN", true],
  ["azure-native:sql/v20211101:Database", "createMode", true],
  ["azure:containerservice/group:Group", "containers[2]", false],
  ["azure:compute/linuxVirtualMachine:LinuxVirtualMachine", "adminPassword", false],
])("isCreateOnly(%s, %s) is %s", (token, path, expected) => {
  expect(isCreateOnly(resolveType(token), toPath(path))).toBe(expected);
});
