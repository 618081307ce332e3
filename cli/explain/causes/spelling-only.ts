import { haveOneForm, sharedNotationOf } from "../../../policies/azure/spellings";
import { shapeAt } from "../../../policies/catalog/shapes";
import { inputsOf } from "../../../policies/catalog/type-in-release";
import type { Path } from "../../../policies/model/property-path";
import type { ResourceType } from "../../../policies/model/type-token";
import type { Value } from "../../../policies/model/value";
import { resourceOf } from "../resource-of";
import { orIgnore } from "./advice";
import type { Classifier } from "./cause";

const OWN_DATA = /(^value|^tag|setting|variable|password|secret|key|token|script|command|content|data)s?$/i;

/** Text that Azure stores as it is and hands to others, to whom every character may matter. */
function isOwnData(type: ResourceType, path: Path, input: string): boolean {
  if (type.provider === "other" || path[0] === "tags" || OWN_DATA.test(input)) return true;
  const root = inputsOf(type);
  return path.some((step, at) => typeof step === "string" && shapeAt(root, path.slice(0, at))?.value?.scalar);
}

const isScalar = (value: Value | undefined): value is string | number | boolean =>
  ["string", "number", "boolean"].includes(typeof value);

export const spellingOnly: Classifier = (change, comparison) => {
  const { path, before, after, drifted } = change;
  const { type, planned, next: inputs } = comparison;
  if (!isScalar(before) || !isScalar(after) || before === after) return undefined;
  const keys = path.filter((step) => typeof step === "string");
  const input = keys.slice(-2).join(".") === "sku.name" ? "sku" : (keys.at(-1) ?? "");
  const [old, next] = [String(before), String(after)];
  const isKnownForm = old !== next && haveOneForm(resourceOf(planned.state, type, inputs), path, old, next);
  if (!isKnownForm && isOwnData(type, path, input)) return undefined;

  // A value that comes back from Azure in another case shows that Azure does not mind the case.
  const isRewritten = isKnownForm || old === next || (drifted && old.toLowerCase() === next.toLowerCase());
  const name = sharedNotationOf(input, old, next) ?? (isRewritten ? "value" : undefined);
  if (!name) return undefined;
  const cure = "Write it exactly as state has it, which `--show-values` prints.";
  return {
    cause: "spelling-only",
    explanation: `${drifted ? "Azure returns" : "State holds"} the same ${name} in another spelling.`,
    ...(drifted ? orIgnore(cure, "If you cannot,", change, comparison) : { cure }),
    attribution:
      planned.imported && !drifted ? { origin: "azure", originNote: "An import stores Azure's spelling." } : undefined,
  };
};
