import { forcesReplacement } from "../../policies/facts/replacement";
import { resolveType } from "../../policies/facts/store";
import { formatPath, toPath } from "../../policies/model/property-path";
import { factsOfKind } from "../support/facts";
import { missingFromSdk } from "../support/sdk";

const missingAmong = (types: readonly string[], paths: readonly string[]) =>
  missingFromSdk(
    types.filter((type) => type.startsWith("azure")).flatMap((type) => paths.map((path) => ({ type, path }))),
  );

test("every weight, and every input that says where it counts, is in the SDKs", () => {
  const missing = factsOfKind("weight").flatMap(({ types, path: weight, split = {} }) => {
    const member = toPath(weight).slice(0, toPath(weight).lastIndexOf("*") + 1);
    const fields = [split.priority && "priority", split.disabledBy?.[0], split.steeredBy].filter((field) => !!field);
    // A member that is a resource finds the mode on its parent.
    const mode = split.mode && member.length > 0 ? [split.mode.input] : [];
    return missingAmong(types, [weight, ...mode, ...fields.map((field) => formatPath([...member, field!]))]);
  });
  expect(missing).toEqual([]);
});

test("no weight replaces its resource, which the advice would have to say", () => {
  const replacing = factsOfKind("weight").flatMap(({ types, path: weight }) =>
    types.filter((type) => forcesReplacement(resolveType(type), toPath(weight))),
  );
  expect(replacing).toEqual([]);
});
