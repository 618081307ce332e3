// Changes that a new provider release, or another API version, leaves the program no choice about.
import { contentsOf, versionLacks } from "../../../policies/azure/api-versions/contents";
import {
  apiVersionInUse,
  GENERIC_RESOURCE,
  ownPinOf,
  versionInputsOf,
} from "../../../policies/azure/api-versions/uses";
import { fits, propertyAt, type Shape, shapeAt } from "../../../policies/catalog/shapes";
import { ownInputsOf } from "../../../policies/catalog/type-in-release";
import { parseApiVersion } from "../../../policies/model/api-version";
import { formatPath, type Path } from "../../../policies/model/property-path";
import { readInputs } from "../../../policies/model/read-inputs";
import { isFullyKnown, type Value } from "../../../policies/model/value";
import { planEncoding } from "../../input/stored-values";
import type { Change } from "../changes";
import { looksEqual } from "../compare";
import type { Comparison } from "../comparison";
import type { Attribution } from "../origins/origin";
import { resourceOf } from "../resource-of";
import { type Advice, byDeploying, ignoreOption } from "./advice";
import type { Classifier } from "./cause";

/** Whether the catalog holds the inputs of the type's release, and all that stand for it pass the test. */
function always(type: Comparison["type"], test: (shape: Shape) => boolean): boolean {
  const shapes = type.form === "default" ? ownInputsOf(type) : [];
  return shapes.length > 0 && shapes.every(test);
}

const hasMoved = ({ upgraded, type, formerType }: Comparison): boolean =>
  upgraded || type.pinnedVersion?.text !== formerType.pinnedVersion?.text;

/** Whether the program can no longer set an input that it could set before. */
export function isRemovedInput(path: Path, comparison: Comparison): boolean {
  const { planned, type, formerType, next } = comparison;
  if (!hasMoved(comparison)) return false;
  if (type.form !== "default") return versionLacks(resourceOf(planned.state, type, next), path);
  // A release that the catalog lacks is taken to have had what state holds.
  const wasInput = !always(formerType, (shape) => !shapeAt(shape, path));
  return wasInput && always(type, (shape) => !shapeAt(shape, path));
}

/** Whether the API version no longer lists the old value among the input's options. */
function isRemovedValue({ path, before }: Change, { planned, type, next }: Comparison): boolean {
  const version = apiVersionInUse(resourceOf(planned.state, type, next));
  if (!version || typeof before !== "string") return false;
  const alone = path.reduceRight<unknown>(
    (inner, step) => (typeof step === "string" ? { [step]: inner } : [inner]),
    before,
  );
  const resource = resourceOf(planned.state, type, readInputs(alone, planEncoding));
  const { settings } = contentsOf(ownPinOf(type, version), resource);
  return settings.some(({ isValue, lacking }) => isValue && lacking.includes(version.text));
}

/** The end of a sentence on the new release, and what to do if the change is an update. */
function constraintOn(change: Change, comparison: Comparison): [string, string] | undefined {
  const { path, before, after } = change;
  const { type, formerType } = comparison;
  if (after === undefined) {
    return isRemovedInput(path, comparison)
      ? [
          "no longer has this input",
          "Before you deploy, look in the type's documentation for another way to keep the setting.",
        ]
      : undefined;
  }
  if (before === undefined) {
    const isRequired = (shape: Shape): boolean => propertyAt(shape, path)?.required ?? false;
    return always(type, isRequired) && always(formerType, (shape) => !isRequired(shape))
      ? ["requires this input", "Before you deploy, check that the value is the one that the resource has in Azure."]
      : undefined;
  }
  if (!isFullyKnown(before)) return undefined;
  const isMisfit = (shape: Shape | undefined): boolean => shape !== undefined && !fits(before, shape);
  if (always(type, (shape) => isMisfit(shapeAt(shape, path)))) {
    return ["takes this input in another form", "Before you deploy, check that the new form says the same."];
  }
  return isRemovedValue(change, comparison)
    ? ["no longer lists the old value for this input", "Before you deploy, check that the new value is its successor."]
    : undefined;
}

function withoutReplacement({ path, after }: Change, { type }: Comparison): Advice {
  const cure =
    "Do not deploy this. Go back to the earlier version, or take the resource out of state with `pulumi state delete`, " +
    "which leaves it in Azure, and import it again.";
  if (type.provider !== "azure-native" || after !== undefined) return { cure };
  // azure-native compares the inputs that it no longer knows, but does not check them.
  const ignoreChanges = formatPath(path);
  return {
    cure: `${cure} Or add ${ignoreOption([ignoreChanges])}, which keeps the old value in state.`,
    ignoreChanges,
  };
}

/** Without an upgrade, it is the program that chose another API version. */
export const originOfMove = ({ upgraded }: Comparison): Attribution => ({ origin: upgraded ? "provider" : "program" });

export const afterUpgrade: Classifier = (change, comparison) => {
  if (!hasMoved(comparison) || change.drifted || looksEqual(change.before, change.after)) return undefined;
  const [constraint, cure] = constraintOn(change, comparison) ?? [];
  if (cure === undefined) return undefined;
  return {
    cause: "real",
    explanation: `${comparison.upgraded ? "The provider's new release" : "The new API version"} ${constraint}.`,
    ...(change.forcesReplacement ? withoutReplacement(change, comparison) : { cure }),
    attribution: originOfMove(comparison),
  };
};

function phrase(preposition: string, value: Value | undefined): string {
  const version = typeof value === "string" ? parseApiVersion(value) : undefined;
  return version ? ` ${preposition} ${version.text}` : "";
}

export const apiVersionOnly: Classifier = (change, comparison) => {
  const { path, before, after, held, drifted } = change;
  const { type } = comparison;
  if (!versionInputsOf(type).includes(formatPath(path))) return undefined;
  const isDefault = type.form === "default" && type.id !== GENERIC_RESOURCE;
  const subject = isDefault ? "The provider's default API version" : "The pinned API version";
  return {
    cause: "api-version-only",
    explanation: `${subject} changes${phrase("from", before ?? held)}${phrase("to", after)}.`,
    attribution: { origin: isDefault || drifted || before === undefined ? "provider" : "program" },
    // A refresh updates only the output, and the provider compares the input.
    ...byDeploying("Deploy once to record the new version. The diff then ends.", change, comparison),
  };
};
