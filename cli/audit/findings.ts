import { createHash } from "node:crypto";
import { problemOf } from "../../policies/evaluation/verdict";
import { formatPath, parsePath, type Path } from "../../policies/model/property-path";
import { nameInUrn } from "../../policies/model/resource";
import { sourceOf } from "../input/resource-state";
import type { Judged } from "./judge-stack";
import type { StoredStack } from "./read-state";
import type { AuditFinding } from "./report";

/** The verdicts on one stack, as the report has them. */
export function findingsOf(stack: StoredStack, judged: readonly Judged[]): AuditFinding[] {
  const repeats = new Map<string, number>();
  return judged.map((each) => findingOf(stack, each, repeats));
}

/** Pulumi's notation cannot quote every key. The path then ends above that key, so that a waiver can name it. */
export function waivablePath(path: Path): string {
  const unquotable = path.findIndex((step) => parsePath(formatPath([step]))?.[0] !== step);
  return formatPath(unquotable < 0 ? path : path.slice(0, unquotable));
}

const LOOP_WARNING =
  "The option `replaceOnChanges` names this input, so remediating it replaces the resource on every run.";
const LOOP_ADVICE =
  "That edit replaces the resource once, unless you first take the input out of `replaceOnChanges`. " +
  "Until then, waive this finding, which stops its remediation.";

function findingOf(stack: StoredStack, judged: Judged, repeats: Map<string, number>): AuditFinding {
  const { enabled, state, verdict, status, wouldLoop } = judged;
  const { kind, consequence, advice } = verdict.finding;
  const path = waivablePath(verdict.shownPath);
  const identity = JSON.stringify([state.urn, enabled.rule.name, kind, path]);
  const repeat = repeats.get(identity) ?? 0;
  repeats.set(identity, repeat + 1);
  return {
    policy: enabled.rule.name,
    level: enabled.level,
    status,
    kind,
    consequence: wouldLoop && enabled.level === "remediate" ? "replaces" : consequence,
    stack: stack.name,
    file: stack.file,
    urn: state.urn,
    type: state.type,
    resource: nameInUrn(state.urn),
    path,
    problem: wouldLoop ? `${problemOf(verdict)} ${LOOP_WARNING}` : problemOf(verdict),
    advice: wouldLoop ? `${advice} ${LOOP_ADVICE}` : advice,
    source: sourceOf(state),
    factSource: verdict.finding.source,
    waiver: verdict.waiver,
    fingerprint: createHash("sha256").update(`${identity}${repeat}`).digest("hex").slice(0, 32),
  };
}
