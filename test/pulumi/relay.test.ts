import fc from "fast-check";
import { relayed } from "../../policies/pulumi/relay";

const NAMES = ["a", "b", "c", "d"];

/** One request as the SDK serves it: it asks each enabled policy in turn, and yields to other requests in between. */
function* serve(policies: any[], urn: string, reports: string[], calls: string[]) {
  for (const policy of policies) {
    for (const validate of [policy.validateResource ?? []].flat()) {
      calls.push(`${policy.name} ${urn}`);
      const args = { urn, getConfig: () => ({ owner: policy.name }) };
      validate(args, (message: string) => reports.push(`${policy.name}: ${message}`));
      yield;
    }
  }
}

const packReporting = (faults: string[]) =>
  relayed(
    NAMES.map((name) => ({
      name,
      description: name,
      validateResource(args: any, report: any) {
        if (faults.includes(`${name} ${args.urn}`)) report(`${args.getConfig().owner} ${args.urn}`);
      },
    })),
  );

test("each enabled policy reports its own violations once, however requests overlap", () => {
  const urns = ["1", "2", "3", "4"];
  const pairs = NAMES.flatMap((name) => urns.map((urn) => `${name} ${urn}`));
  fc.assert(
    fc.property(
      fc.subarray(NAMES),
      fc.subarray(pairs),
      fc.array(fc.nat(3), { maxLength: 20 }),
      (enabled, faults, turns) => {
        const policies = packReporting(faults).filter(({ name }) => enabled.includes(name));
        const reports: string[] = [];
        const requests = urns.map((urn) => serve(policies, urn, reports, []));
        for (const turn of turns) requests[turn]!.next();
        for (const request of requests) Array.from(request);
        const expected = faults.filter((fault) => enabled.includes(fault[0]!)).map((fault) => `${fault[0]}: ${fault}`);
        expect(reports.sort()).toEqual(expected.sort());
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test("after the first resource, only the first policy and those with something to report are called", () => {
  const policies = packReporting(["c 3"]);
  const calls: string[] = [];
  for (const urn of ["1", "2", "3"]) Array.from(serve(policies, urn, [], calls));
  expect(calls).toEqual(["a 1", "b 1", "c 1", "d 1", "a 2", "a 3", "c 3"]);
});
