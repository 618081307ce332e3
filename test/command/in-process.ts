// The audit's own code on a stack that a test describes, without the cost of starting a process.
import { withWaivers } from "../../cli/audit/baseline";
import { baselineWaiversFor } from "../../cli/audit/baseline-waivers";
import { findingsOf, judgeStoredStack } from "../../cli/audit/findings";
import { configFrom } from "../../cli/input/config";
import { storedResourcesOf } from "../../cli/input/stored-resources";
import { seesMarks } from "../../policies/evaluation/whole-stack";
import { NOW, SECRET_SIGNATURE, SIGNATURE, type TestResource, urnOf } from "../support/pack";

/** Writes a secret as `pulumi stack export --show-secrets` does. */
const exported = (_: string, value: any) =>
  value?.[SIGNATURE] === SECRET_SIGNATURE
    ? { [SIGNATURE]: SECRET_SIGNATURE, plaintext: JSON.stringify(value.value) }
    : value;

export function auditOf(given: (TestResource & { replaceOnChanges?: string[] })[], config: any = {}, now = NOW) {
  const resources = given.map((each) => JSON.parse(JSON.stringify({ ...each, urn: urnOf(each) }, exported)));
  const { given: policies, rules: enabled } = configFrom(config);
  const judged = judgeStoredStack(enabled, storedResourcesOf(resources, seesMarks(enabled)), now).judgements;
  const added = judged.flatMap((each) => baselineWaiversFor(each, now));
  return {
    findings: findingsOf({ name: "example/dev", file: "state.json", resources }, judged),
    baseline: JSON.parse(JSON.stringify(withWaivers(policies, added).config)),
  };
}
