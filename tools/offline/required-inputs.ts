import { factsOf } from "../../policies/facts/store";
import { formatPath, type Path, toPath, WILDCARD } from "../../policies/model/property-path";
import { isRecord, SIGNATURE } from "../../policies/model/raw-values";
import type { Properties, Subject } from "./provider-behaviour";
import { revealed } from "./provider-diff";

/**
 * The required inputs for which a real provider's Check refuses the resource. Only create-only inputs are demanded, so
 * that tests can abbreviate the rest. Both providers look up a missing `location`.
 */
export const missingInputs = ({ type }: Subject, inputs: Properties): string[] =>
  factsOf("create-only", type)
    .filter(({ requirement, path }) => requirement === "required" && path !== "location")
    .flatMap(({ path }) => missingBelow(inputs, toPath(path), []))
    .map((path) => formatPath(path));

/** An input is required only where its parent is present and known. An import leaves a blank, which is refused too. */
function missingBelow(raw: unknown, [step, ...rest]: Path, path: Path): Path[] {
  const value = revealed(raw);
  if (step === undefined) return value === undefined || value === "" ? [path] : [];
  if (step === WILDCARD) {
    return Array.isArray(value) ? value.flatMap((member, at) => missingBelow(member, rest, [...path, at])) : [];
  }
  return isRecord(value) && !(SIGNATURE in value) ? missingBelow(value[step], rest, [...path, step]) : [];
}
