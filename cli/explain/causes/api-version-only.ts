import { parseApiVersion } from "../../../policies/model/api-version";
import { formatPath } from "../../../policies/model/property-path";
import type { Value } from "../../../policies/model/value";
import { GENERIC_RESOURCE } from "../../../policies/azure/object-names";
import type { Classifier } from "./cause";

function phrase(preposition: string, value: Value | undefined): string {
  const version = typeof value === "string" ? parseApiVersion(value) : undefined;
  return version ? ` ${preposition} ${version.text}` : "";
}

export const apiVersionOnly: Classifier = ({ path, before, after, held }, { type }) => {
  const inputs = ["azureApiVersion", ...(type.id === GENERIC_RESOURCE ? ["apiVersion"] : [])];
  if (type.provider !== "azure-native" || !inputs.includes(formatPath(path))) return undefined;
  const isDefault = type.form === "default" && type.id !== GENERIC_RESOURCE;
  const subject = isDefault ? "The provider's default API version" : "The pinned API version";
  return {
    cause: "api-version-only",
    explanation: `${subject} changes${phrase("from", before ?? held)}${phrase("to", after)}.`,
    cure: "Deploy once, or run `pulumi refresh --run-program`, to record the new version. The diff then ends.",
  };
};
