import { formatPath } from "../../../policies/model/property-path";
import type { Change } from "../changes";
import { looksEqual } from "../compare";
import type { Comparison } from "../comparison";
import { marked } from "../marks";
import type { Diagnosis } from "./cause";
import { mayBeExternallyManaged } from "./externally-managed";

export const realChange = (
  explanation: string,
  cure = "If you did not mean it, restore the old value.",
): Diagnosis => ({
  cause: "real",
  explanation,
  cure,
});

/** What is left when no other cause is shown. */
export function real({ path, before, after, drifted }: Change, { type, next, planned }: Comparison): Diagnosis {
  if (formatPath(path) === "provider" && planned.step.oldState?.provider !== planned.state.provider) {
    return realChange(
      "The resource moves to another provider instance, or its provider is replaced.",
      "If you did not mean it, restore the `provider` option and the provider's settings.",
    );
  }
  if (looksEqual(before, after)) {
    return realChange(
      "The provider reports a change that the values in the plan do not show.",
      "Run `pulumi preview --diff` for the provider's own account.",
    );
  }
  if (drifted) {
    return realChange(
      "The program is unchanged, but the cloud holds another value, which the deployment overwrites.",
      "To keep that value, write it in the program. If something else owns it, add the path to `ignoreChanges`.",
    );
  }
  if (before === undefined) return realChange("The program adds this value.", "If you did not mean it, take it out.");
  if (after === undefined) return realChange("State has this value, and the program does not set it.");
  if (marked(next.defaults).has(path)) {
    return realChange(
      "The program does not set this, so the provider's default takes the place of the value in state.",
    );
  }
  const hint = mayBeExternallyManaged(type, path)
    ? " Azure or another resource can change it, which a refresh records."
    : "";
  return realChange(`The program's value differs from the one in state.${hint}`);
}
