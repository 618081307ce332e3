import type { Fact } from "../../fact";
import { resourceCode } from "../sources";

/** Inputs that Azure takes when it creates an object. */
export interface CreateOnlyFact extends Fact {
  /** The inputs that a program may leave out. */
  readonly optional?: readonly string[];
  /** The inputs that the provider's Check demands, wherever their parent is present. */
  readonly required?: readonly string[];
  /** The inputs that are optional in the SDK, yet that the provider demands as one of a group, or beside another. */
  readonly sometimesRequired?: readonly string[];
  /** By input, the values that mean the same as no value, or that an SDK or the provider fills in. */
  readonly usual?: Readonly<Record<string, readonly (string | number | boolean)[]>>;
}

/** Validation methods, create modes, and copy and restore sources: they do nothing once the object exists. */
export interface CreationFact extends CreateOnlyFact {
  /**
   * - `replaces`: a change is known to replace the resource
   * - `diffs`: a change shows as a diff, and is not known to replace it
   * - `masks`: while it is set, Azure ignores the other inputs
   */
  readonly effect: "replaces" | "diffs" | "masks";
}

/** An input that is optional in the SDK, yet a create fails without it. */
export interface CreationNeed extends Fact {
  /** Any one of these will do. The first is the usual one. */
  readonly oneOf: readonly [string, ...string[]];
  /** Limits the need to these create modes. */
  readonly when?: { readonly input: string; readonly is: readonly string[] };
}

/** Makes the needs of one type's create modes, each from the modes and the inputs that would meet it. */
export const needsOfModes = (
  { types, source }: Fact,
  modeInput: string,
  needs: readonly (readonly [modes: readonly string[], ...oneOf: CreationNeed["oneOf"]])[],
): CreationNeed[] => needs.map(([is, ...oneOf]) => ({ types, source, oneOf, when: { input: modeInput, is } }));

/** Inputs of a classic type that force replacement, and that its Read never sets or only copies from state. */
export const unread = (type: string, code: string, inputs: Omit<CreateOnlyFact, keyof Fact>): CreateOnlyFact => ({
  types: [`azure:${type}`],
  source: resourceCode(code),
  ...inputs,
});
