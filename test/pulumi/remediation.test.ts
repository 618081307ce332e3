import { Secret } from "@pulumi/policy";
import { toPolicies } from "../../policies/pulumi/policies";
import { sortedSetFields } from "../../policies/rules/sorted-set-fields";
import { runPack } from "../support/pack";

const NS_RECORD = "azure:dns/nsRecord:NsRecord";

test.each([
  ["repeated-member", ["a", "b", "b"]],
  ["unsorted", ["b", "a"]],
])("with %s waived, only the other fault is corrected", async (kind, records) => {
  const options = { waivers: [{ resource: "*", kind, reason: "Ours." }] };
  const resource = { type: NS_RECORD, inputs: { records: ["b", "a", "b"] } };
  const result = await runPack(sortedSetFields, resource, { level: "remediate", options });
  expect(result).toMatchObject({ found: [], inputs: { it: { records } } });
});

test("a resource is left alone if it holds a secret whose class has another name", () => {
  class Renamed {
    constructor(readonly value: unknown) {}
  }
  const [policy]: any[] = toPolicies([sortedSetFields]);
  const remediate = (owner: unknown) =>
    policy.remediateResource({
      type: NS_RECORD,
      urn: "urn:pulumi:dev::example::type::it",
      opts: { ignoreChanges: [] },
      props: { records: ["b", "a"], tags: { owner } },
      getConfig: () => ({}),
    });
  expect(remediate(new Secret("x"))).toStrictEqual({ records: ["a", "b"], tags: { owner: new Secret("x") } });
  expect(remediate(new Renamed("x"))).toBeUndefined();
});
