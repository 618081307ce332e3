import { formatPath } from "../../../policies/model/property-path";
import { isEmpty } from "../../../policies/model/value";
import type { Change } from "../changes";
import { looksEqual } from "../compare";
import type { Comparison } from "../comparison";
import { marked } from "../marks";
import { type Advice, isShared, orIgnore, undo } from "./advice";
import type { Diagnosis } from "./cause";
import { countDeleted, withDeletion } from "./deleted-members";
import { mayBeExternallyManaged } from "./externally-managed";

export const realChange = (explanation: string, cure: string): Diagnosis => ({ cause: "real", explanation, cure });

function howToKeep(change: Change, comparison: Comparison): string {
  if (change.before === undefined && !change.forcesReplacement) {
    return "If a deployment does not end this diff, Azure does not keep the value, so take it out of the program.";
  }
  const step = countDeleted(change, comparison) > 0 ? "add it to the program's list" : "make the program agree with it";
  const unseenOwner = isShared(comparison.type, change.path)
    ? " If a standalone resource that this plan does not show has set it, see the policy `single-owner`."
    : "";
  return `To keep what Azure holds, ${step}.${unseenOwner}`;
}

/** The cure of a value that changed in Azure. */
export const keepOrIgnore = (change: Change, comparison: Comparison): Advice =>
  orIgnore(howToKeep(change, comparison), "If something else owns it,", change, comparison);

/** The engine gives the reason `provider` for a resource that its new provider cannot take over. */
export const isProviderMove = ({ path }: Change, { planned }: Comparison): boolean =>
  formatPath(path) === "provider" && planned.step.oldState?.provider !== planned.state.provider;

/** The inputs that say which object this is, or where it lies. */
const PLACEMENT = /^(location|name|scope|\w+(Name|Id))$/;

function driftText({ before, after }: Change): string {
  if (before === undefined) return "The program is unchanged, but the cloud does not hold this value.";
  return isEmpty(after)
    ? "The program is unchanged, but the cloud holds a value here that the program does not set."
    : "The program is unchanged, but the cloud holds another value, which the deployment overwrites.";
}

/** What is left when no other cause is shown. */
export function real(change: Change, comparison: Comparison): Diagnosis {
  const diagnosis = editOrDrift(change, comparison);
  return { ...diagnosis, explanation: withDeletion(diagnosis.explanation, change, comparison) };
}

function editOrDrift(change: Change, comparison: Comparison): Diagnosis {
  const { path, before, after, drifted } = change;
  const { type, next, unchanged } = comparison;
  if (isProviderMove(change, comparison)) {
    return realChange(
      "The resource moves to another provider instance, or its provider is replaced.",
      unchanged
        ? "Give the provider the same settings and version as in the last deployment."
        : "If you did not mean it, restore the `provider` option and the provider's settings.",
    );
  }
  if (looksEqual(before, after)) {
    return realChange(
      "The provider reports a change that the values in the plan do not show.",
      "Run `pulumi preview --diff` for the provider's own account.",
    );
  }
  if (drifted) return { cause: "real", explanation: driftText(change), ...keepOrIgnore(change, comparison) };

  if (before === undefined) {
    const explanation = unchanged ? "The program sets this value, and state lacks it." : "The program adds this value.";
    return realChange(explanation, undo("take it out", comparison));
  }
  const restore = undo("restore the old value", comparison);
  if (after === undefined) return realChange("State has this value, and the program does not set it.", restore);
  if (marked(next.defaults).has(path)) {
    return realChange(
      "The program does not set this, so the provider's default takes the place of the value in state.",
      unchanged ? "To keep the value in state, write it in the program." : restore,
    );
  }
  const hint = mayBeExternallyManaged(type, path)
    ? " Azure or another resource can change it, which a refresh records."
    : "";
  const inPlace =
    change.forcesReplacement && !unchanged && !PLACEMENT.test(formatPath(path))
      ? " If Azure can make this change in place, make it there and run `pulumi refresh`, which avoids the replacement."
      : "";
  return realChange(`The program's value differs from the one in state.${hint}`, restore + inPlace);
}
