// Where a program sets a deprecated input.
import { near } from "../../facts/conditions";
import { groupBy } from "../../model/group-by";
import { covers, type Path, toPath } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import type { Field } from "../../model/select";
import { UNKNOWN } from "../../model/value";
import { type InputDeprecation, inputDeprecationsOf } from "../../lifecycle/deprecations";

export interface InputUse {
  readonly input: InputDeprecation;
  readonly path: Path;
  readonly successors: readonly Path[];
}

export const deprecatedUsesOf = (resource: Resource): InputUse[] =>
  inputDeprecationsOf(resource).flatMap((input) => usesOf(resource, input));

/**
 * The uses that one edit cures: those of one input in all members of a list, and those of inputs with the same successor.
 * An input inside another deprecated one goes away with that.
 */
export function editsOf(uses: readonly InputUse[]): InputUse[][] {
  const patterns = [...new Set(uses.map(({ input }) => input.path))].map(toPath);
  const outermost = uses.filter(
    ({ path }) => !patterns.some((each) => each.length < path.length && covers(each, path)),
  );
  return [...groupBy(outermost, ({ input }) => (input.use?.length ? input.use.join() : input)).values()];
}

function usesOf(resource: Resource, input: InputDeprecation): InputUse[] {
  const written = resource.written(input.path).filter((field) => !mayBeFilledIn(resource, input, field));
  return written.map(({ path }) => ({ input, path, successors: (input.use ?? []).map((each) => near(each, path)) }));
}

/** Whether the value may come from the provider or its SDK although no mark says so. Those fill in scalars only. */
function mayBeFilledIn({ type, marks }: Resource, { defaults }: InputDeprecation, { path, value }: Field): boolean {
  if (type.provider === "azure" && marks) return false;
  // The native provider's Check copies it from the resource group.
  if (type.provider === "azure-native" && path[0] === "location") return true;
  if (value === UNKNOWN || typeof value === "object") return false;
  return defaults?.includes(value) ?? true;
}
