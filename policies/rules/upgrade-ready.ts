import { hasRetirements } from "../azure/api-retirements";
import { holdsTemplates } from "../azure/api-version-uses";
import { armTypesOf } from "../facts/catalog/arm-types";
import { isFutureMajor } from "../facts/catalog/releases";
import { defineRule } from "../model/rule";
import { typeChangeOf } from "./upgrade-ready/type-changes";
import { explicitVersionOf, retiringDefaultOf, retiringReferencesOf } from "./upgrade-ready/version-changes";

export const upgradeReady = defineRule({
  name: "upgrade-ready",
  description: "Types and default API versions outlast the next upgrade.",
  level: "advisory",
  severity: "low",
  tags: ["api-versions", "upgrade"],
  remediationSteps:
    "Take the step that the message gives, and keep the resource's name. " +
    "Preview it before you deploy: it should show no replacement.",
  kinds: ["explicit-version", "moved-type", "removed-type", "retiring-default", "retiring-reference"],
  options: {},
  needsNoInputs: true,

  concerns(type) {
    if (holdsTemplates(type)) return true;
    if (type.provider === "other" || type.form === "local-package") return false;
    return type.pinnedVersion !== undefined || typeChangeOf(type) !== undefined || hasRetirements(armTypesOf(type.id));
  },

  *check(resource) {
    const { type, provider } = resource;
    if (isFutureMajor(type, provider.version)) return;

    yield* retiringReferencesOf(resource);
    if (type.form === "local-package") return;

    const change = type.pinnedVersion ? explicitVersionOf(resource, type.pinnedVersion) : typeChangeOf(type);
    if (change) yield { ...change, consequence: "blocks-upgrade", path: [] };
    const retiring = retiringDefaultOf(resource);
    if (retiring) yield { ...retiring, consequence: "fails", path: [] };
  },
});
