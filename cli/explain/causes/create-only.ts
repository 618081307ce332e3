import { isCreateOnly, requirementAt } from "../../../policies/catalog/create-only";
import { inputsOf, propertyAt } from "../../../policies/facts/catalog/shapes";
import type { Path } from "../../../policies/model/property-path";
import type { ResourceType } from "../../../policies/model/type-token";
import { stateFirst } from "../../../policies/rules/create-only-fields/state-first";
import type { Classifier, Diagnosis } from "./cause";

const IGNORE = "the path to `ignoreChanges`, which also stops later changes to it.";

export function createOnlyDiagnosis(type: ResourceType, path: Path, imported: boolean): Diagnosis {
  // An optional input can have a required field, and the path may name that field alone.
  const requirement = propertyAt(inputsOf(type), path)?.required
    ? "required"
    : (requirementAt(type, path) ?? "optional");
  return {
    cause: "create-only",
    explanation: `Azure takes this input only at creation, and state lacks it${imported ? " since the" : ", as after an"} import.`,
    cure: requirement === "optional" ? `Add ${IGNORE}` : `${stateFirst(requirement)} Then add ${IGNORE}`,
  };
}

/** One value in place of another is an edit, even of such an input. */
export const createOnly: Classifier = ({ path, before, after }, { type, planned }) =>
  (before ?? "") === "" && after !== undefined && isCreateOnly(type, path)
    ? createOnlyDiagnosis(type, path, planned.imported)
    : undefined;
