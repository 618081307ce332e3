import type { ConfiguredRule } from "../evaluation/configure";
import { fixableIn } from "../evaluation/fixable";
import { judgeResource } from "../evaluation/judge";
import type { Context } from "../model/clock-values";
import type { Resource } from "../model/resource";
import { applyFix, canBeRewritten } from "./apply-fix";
import { copyOf, type RawInputs } from "./raw-inputs";

/** Sets nest a few deep. A rule that still finds something after this many rounds has it reported. */
const MAX_ROUNDS = 10;

/**
 * The inputs with a rule's fixes applied, or undefined if nothing changes. Whatever cannot be fixed safely is left as
 * it is, and the rule reports it when the engine next asks for a verdict.
 */
export function remediate(
  configured: ConfiguredRule,
  original: RawInputs,
  read: (inputs: RawInputs) => Resource,
  context: Context,
): RawInputs | undefined {
  let resource = read(original);
  if (!configured.concerns(resource.type)) return undefined;
  let fixed: RawInputs | undefined;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const findings = fixableIn(configured, resource, judgeResource(configured, resource, context)).map(
      ({ finding }) => finding,
    );
    if (findings.length === 0) break;
    if (!fixed && !canBeRewritten(original)) return undefined;
    fixed ??= copyOf(original) as RawInputs;

    // An edit changes what lies around it, so a round makes only the deepest ones, and one at each path.
    const depth = findings.reduce((deepest, { path }) => Math.max(deepest, path.length), 0);
    const deepest = findings.filter(({ path }) => path.length === depth);
    for (const { path, fix } of new Map(deepest.map((found) => [JSON.stringify(found.path), found])).values()) {
      if (fix) applyFix(fixed, path, fix);
    }
    resource = read(fixed);
  }
  return fixed;
}
