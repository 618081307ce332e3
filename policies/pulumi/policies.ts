import type {
  Policies,
  ReportViolation,
  ResourceValidationArgs,
  ResourceValidationPolicy,
  StackValidationPolicy,
} from "@pulumi/policy";
import { docsUrlOf } from "../about";
import { configure, type ConfiguredRule } from "../evaluation/configure";
import { isDue, judge, judgeResource, judgeStack } from "../evaluation/judge";
import { messageOf, type Verdict } from "../evaluation/verdict";
import type { Context, Rule } from "../model/rule";
import { configSchemaOf } from "./config-schema";
import { Deployment } from "./deployment";
import { type RawInputs, rawInputs, writeRawInputs } from "./raw-inputs";
import { remediate } from "./remediate";

type Policy = ResourceValidationPolicy & Partial<StackValidationPolicy>;

/** Turns rules into the policies of one pack. They share what they learn, so one call serves one run. */
export function toPolicies(rules: readonly Rule[], clock: () => Date): Policies {
  const deployment = new Deployment(rules);
  const startedAt = clock();
  return rules.map((rule) => toPolicy(rule, deployment, () => ({ now: clock(), startedAt })));
}

function toPolicy(rule: Rule, deployment: Deployment, context: () => Context): Policy {
  let configured: ConfiguredRule | undefined;
  const setUp = (args: Pick<ResourceValidationArgs, "getConfig">): ConfiguredRule =>
    (configured ??= configure(rule, args.getConfig()));

  const policy: Policy = {
    name: rule.name,
    description: rule.description,
    enforcementLevel: rule.level,
    severity: rule.severity,
    tags: ["azure", ...rule.tags],
    remediationSteps: rule.remediationSteps,
    url: docsUrlOf(rule.name),
    configSchema: configSchemaOf(rule),
    // An empty list, unlike no list, costs the SDK nothing for each resource.
    validateResource: [],
  };

  if (rule.check !== undefined || rule.stack) {
    policy.validateResource = (args, report) => {
      const current = setUp(args);
      const { resource, hasInputs } = deployment.arrivalOf(args);
      if (hasInputs && rule.stack && deployment.takeRecording(rule)) {
        const remember = (): undefined => {
          deployment.remember(resource);
        };
        tell(judge(current, resource, context(), remember), report);
      }
      if (isDue(current, resource.type, hasInputs)) tell(judgeResource(current, resource, context()), report);
    };
  }

  if (rule.stack) {
    policy.validateStack = (args, report) =>
      tell(judgeStack(setUp(args), deployment.stackOf(args.resources), context()), report);
  }

  if (rule.remediates || rule.level === "remediate") {
    policy.remediateResource = (args) => {
      const fixed = tryToRemediate(setUp(args), args, deployment, context());
      if (!fixed) return undefined;
      writeRawInputs(args.props, fixed);
      return args.props;
    };
  }
  return policy;
}

/** The verdict follows on the untouched inputs, and reports whatever went wrong here. */
function tryToRemediate(
  configured: ConfiguredRule,
  args: ResourceValidationArgs,
  deployment: Deployment,
  context: Context,
): RawInputs | undefined {
  try {
    return remediate(configured, rawInputs(args.props), (inputs) => deployment.noteMarks(args, inputs), context);
  } catch {
    deployment.forgetMarks(args.urn);
    return undefined;
  }
}

function tell(verdicts: readonly Verdict[], report: ReportViolation): void {
  for (const verdict of verdicts) if (!verdict.waived) report(messageOf(verdict), verdict.urn);
}
