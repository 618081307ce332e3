import { forcesReplacement } from "../facts/replacement";
import type { Finding } from "../model/finding";
import type { Path } from "../model/property-path";
import type { Resource } from "../model/resource";
import { type ConfiguredRule, RULE_FAILED } from "./configure";
import type { Verdict } from "./verdict";

/** Of one rule's verdicts on a resource, those whose fix may be applied. */
export function fixableIn({ typeOf }: ConfiguredRule, resource: Resource, verdicts: readonly Verdict[]): Verdict[] {
  // The catalog cannot tell whether a change replaces another provider's resource.
  if (resource.type.provider === "other") return [];
  if (verdicts.some(({ finding }) => finding.kind === RULE_FAILED)) return [];
  return verdicts.filter(
    ({ waived, finding: { fix, path } }) =>
      fix &&
      !waived &&
      !resource.tooDeep &&
      !resource.isPartlyIgnored(path) &&
      !forcesReplacement(typeOf(resource.type), path),
  );
}

/** The inputs that a finding's fix changes. */
export const pathsChangedBy = ({ path, fix }: Finding): Path[] =>
  fix?.edit === "move" ? [path, path.with(-1, fix.to)] : [path];
