import { routingAddresses } from "../../policies/catalog/curated/addresses/routing";
import { route53Facts } from "../../policies/catalog/curated/weights/route53";
import { forcesReplacement } from "../../policies/facts/catalog/replacement";
import { resolveType } from "../../policies/facts/catalog/resource-types";
import { weightDefaultAt, weightFacts } from "../../policies/catalog/weights";
import { formatPath, toPath } from "../../policies/model/property-path";
import { addressInputs } from "../../policies/model/stack-member";
import { missingFromSdk } from "../support/sdk";

const missingAmong = (types: readonly string[], paths: readonly string[]) =>
  missingFromSdk(
    types.filter((type) => type.startsWith("azure")).flatMap((type) => paths.map((path) => ({ type, path }))),
  );

test("every weight, and every input that says where it counts, is in the SDKs", () => {
  const missing = weightFacts.flatMap(({ types, weight, split = {} }) => {
    const member = toPath(weight).slice(0, toPath(weight).lastIndexOf("*") + 1);
    const fields = [split.priority && "priority", split.disabledBy?.[0], split.steeredBy].filter((field) => !!field);
    // A member that is a resource finds the mode on its parent.
    const mode = split.mode && member.length > 0 ? [split.mode.input] : [];
    return missingAmong(types, [weight, ...mode, ...fields.map((field) => formatPath([...member, field!]))]);
  });
  expect(missing).toEqual([]);
});

test("no weight replaces its resource, which the advice would have to say", () => {
  const replacing = weightFacts.flatMap(({ types, weight }) =>
    types.filter((type) => forcesReplacement(resolveType(type), toPath(weight))),
  );
  expect(replacing).toEqual([]);
});

test("the inputs of the native Route 53 record are in the SDK", () => {
  const missing = route53Facts.flatMap((fact) =>
    missingAmong(fact.types, [...fact.otherPolicies, fact.identifier, fact.name, fact.recordType, fact.scope.input]),
  );
  expect(missing).toEqual([]);
});

test("the inputs that place endpoints and origins are in the SDKs", () => {
  expect(routingAddresses.flatMap((fact) => missingAmong(fact.types, addressInputs(fact)))).toEqual([]);
});

test.each([
  ["azure:cdn/frontdoorOrigin:FrontdoorOrigin", "weight", 500],
  ["azure-native:network:Profile", "endpoints[3].weight", 1],
  ["azure-native:trafficmanager:Profile", "endpoints[3]", undefined],
  ["aws:route53/record:Record", "weightedRoutingPolicies[0].weight", undefined],
])("the default of %s at %s is %s", (token, path, expected) => {
  expect(weightDefaultAt(resolveType(token), toPath(path))).toBe(expected);
});
