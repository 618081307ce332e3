import { hasRetirements } from "../azure/api-versions/retirements";
import { holdsTemplates } from "../azure/api-versions/uses";
import { armTypesOf } from "../catalog/arm-types";
import { nextMajorChangesOf } from "../catalog/tables";
import { isFutureMajor } from "../catalog/releases";
import { horizonOption, isBeyondHorizon } from "../model/deadline";
import { defineRule } from "./rule";
import { inputChangesOf } from "./upgrade-ready/input-changes";
import { typeChangeOf } from "./upgrade-ready/type-changes";
import { explicitVersionOf, retiringDefaultOf, retiringReferencesOf } from "./upgrade-ready/version-changes";

export const upgradeReady = defineRule({
  name: "upgrade-ready",
  description: "A program should keep working after the next upgrade of its provider.",
  level: "advisory",
  severity: "high",
  tags: ["api-versions", "upgrade"],
  remediationSteps:
    "Take the step that the message gives, and keep the resource's name. " +
    "Preview it before you deploy: it should show no replacement.",
  kinds: [
    "explicit-version",
    "moved-type",
    "removed-type",
    "retiring-default",
    "retiring-reference",
    "removed-input",
    "required-input",
    "removed-value",
  ],
  options: { horizonDays: horizonOption },
  needsNoInputs: true,
  sharesCauses: true,

  concerns(type) {
    if (holdsTemplates(type)) return true;
    if (type.provider === "other" || type.form === "local-package") return false;
    if (nextMajorChangesOf(type).length > 0) return true;
    return type.pinnedVersion !== undefined || typeChangeOf(type) !== undefined || hasRetirements(armTypesOf(type.id));
  },

  *check(resource, { horizonDays }, { now }) {
    const { type, provider } = resource;
    if (isFutureMajor(type, provider.version)) return;

    if (type.form !== "local-package") {
      const change = type.pinnedVersion ? explicitVersionOf(resource, type.pinnedVersion) : typeChangeOf(type);
      if (change) yield { ...change, consequence: "blocks-upgrade", path: [] };
    }
    for (const retiring of [...retiringReferencesOf(resource, now), ...retiringDefaultOf(resource, now)]) {
      yield { ...retiring, isBeyondHorizon: isBeyondHorizon(retiring.deadline, horizonDays, now) };
    }
    // A new resource that `--target` excludes arrives without inputs, and would seem to lack the required ones.
    if (Object.keys(resource.inputs).length > 0) yield* inputChangesOf(resource);
  },
});
