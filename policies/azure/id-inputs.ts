// Finds the inputs that hold the id of an Azure resource, on any type.
import { shapeAt } from "../catalog/shapes";
import { inputsOf } from "../catalog/type-in-release";
import type { Path } from "../model/property-path";
import type { Resource } from "../model/resource";
import { type Field, scalarsWhere } from "../model/select";

const START_OF_AN_ID = /^\/(?:subscriptions?|providers)\//i;
const NAME_OF_AN_ID = /(?:^id|I[dD]s?|[sS]copes?|[rR]esourceUri|Identities)$/;

/** The ids that the program wrote. A URL path or a setting can start alike, so the input's name must say that it is one. */
export const idInputsOf = (resource: Resource): Field<string>[] =>
  scalarsWhere(resource.inputs, (value) => typeof value === "string" && START_OF_AN_ID.test(value))
    .filter((path) => NAME_OF_AN_ID.test(path.findLast((step) => typeof step === "string") ?? ""))
    .filter((path) => !resource.isIgnored(path))
    .map((path) => ({ path, value: resource.get(path) as string }));

/** False for a key of a map or of an untyped body, such as a tag, which Azure does not read as an id. It loads the catalog. */
export function isTypedInput({ type }: Resource, path: Path): boolean {
  const shape = shapeAt(
    inputsOf(type),
    path.slice(
      0,
      path.findLastIndex((step) => typeof step === "string"),
    ),
  );
  return shape?.properties !== undefined && !shape.any;
}
