import { basename } from "node:path";
import type { Context } from "../model/clock-values";
import type { Finding } from "../model/finding";
import type { Resource } from "../model/resource";
import type { ResourceType } from "../model/type-token";
import { type ConfiguredRule, RULE_FAILED } from "./configure";
import { type Verdict, verdictsOn } from "./verdict";

/** Whether a rule's `check` is to run on a resource of this type. */
export const isDue = ({ rule, concerns }: ConfiguredRule, type: ResourceType, hasInputs: boolean): boolean =>
  concerns(type) && (hasInputs || rule.needsNoInputs === true);

/** Runs a rule that is due on one resource. It never throws. */
export function judgeResource(configured: ConfiguredRule, resource: Resource, context: Context): Verdict[] {
  const { rule, options, typeOf } = configured;
  return judge(configured, resource, context, () =>
    rule.check?.(resource.withType(typeOf(resource.type)), options, context),
  );
}

/** Collects what `check` finds, turns an exception into a finding, and applies the waivers. */
export function judge(
  { rule, waivers }: ConfiguredRule,
  resource: Resource,
  { now }: Context,
  check: () => Iterable<Finding> | undefined,
): Verdict[] {
  const findings: Finding[] = [];
  try {
    for (const finding of check() ?? []) findings.push(finding);
  } catch (error) {
    findings.push(failure(rule.name, resource, error));
  }
  return verdictsOn(resource, findings, waivers, now);
}

function failure(ruleName: string, resource: Resource, error: unknown): Finding {
  return {
    kind: RULE_FAILED,
    consequence: "fails",
    path: [],
    problem: `The rule ${ruleName} failed on ${resource.name} (${describe(error)}), so the resource was not judged.`,
    advice: `This is a fault in azure-steady: please report it. To go on, waive the kind ${RULE_FAILED} for this resource.`,
  };
}

/** The class of an error and where it arose. Its message may quote an input, so that stays out. */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return "an exception";
  const trace = error.stack ?? "";
  const frames = trace.includes(error.message) ? trace.slice(trace.indexOf(error.message) + error.message.length) : "";
  const frame = frames.split("\n").find((line) => line.startsWith("    at ") && /:\d+:\d+\)?$/.test(line));
  return frame ? `${error.constructor.name} at ${basename(frame).replace(/\)$/, "")}` : error.constructor.name;
}
