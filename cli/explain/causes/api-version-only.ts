import { GENERIC_RESOURCE, versionInputsOf } from "../../../policies/azure/api-version-uses";
import { parseApiVersion } from "../../../policies/model/api-version";
import { formatPath } from "../../../policies/model/property-path";
import type { Value } from "../../../policies/model/value";
import { byDeploying } from "./advice";
import type { Classifier } from "./cause";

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
