import type { Path } from "../../../policies/model/property-path";
import type { ResourceType } from "../../../policies/model/type-token";
import { createOnlyFactAt, requirementAt, stateFirst } from "../../../policies/azure/create-only";
import { unknownOrigin } from "../origins/origin";
import type { Classifier, Diagnosis } from "./cause";

const IGNORE = "the path to `ignoreChanges`, which also stops later changes to it.";

export function createOnlyDiagnosis(type: ResourceType, path: Path, imported: boolean): Diagnosis {
  const requirement = requirementAt(type, path);
  return {
    cause: "create-only",
    explanation: `Azure takes this input only at creation, and state lacks it${imported ? " since the" : ", as after an"} import.`,
    cure: requirement ? `${stateFirst(requirement)} Then add ${IGNORE}` : `Add ${IGNORE}`,
    attribution: { origin: "provider" },
  };
}

const IMPORT_OR_EDIT = unknownOrigin(
  "Either `pulumi import` could not read this input, or the program adds it now. If the program is unchanged, pass `--unchanged`.",
);

/** One value in place of another is an edit, even of such an input. */
export const createOnly: Classifier = ({ path, before, after, drifted }, { type, planned, unchanged }) => {
  if ((before ?? "") !== "" || after === undefined || !createOnlyFactAt(type, path)) return undefined;
  const diagnosis = createOnlyDiagnosis(type, path, planned.imported);
  if (drifted) return { ...diagnosis, attribution: { origin: "azure" } };
  return planned.imported || unchanged ? diagnosis : { ...diagnosis, attribution: IMPORT_OR_EDIT };
};
