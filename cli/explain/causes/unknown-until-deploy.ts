import { nameInUrn } from "../../../policies/model/resource";
import { isFullyKnown, isList } from "../../../policies/model/value";
import { dependenciesOf } from "../../input/resource-state";
import { surelyDiffer } from "../compare";
import { marked } from "../marks";
import type { Classifier } from "./cause";

const MOST_NAMED = 3;

export const unknownUntilDeploy: Classifier = ({ path, before, after, drifted }, { planned, old, next }) => {
  if (isFullyKnown(before) && isFullyKnown(after)) return undefined;
  // Whatever is hidden, a value that goes or a list that changes its length is a change.
  if (after === undefined || (isList(before) && isList(after) && before.length !== after.length)) return undefined;
  if (drifted && surelyDiffer(before, after)) return undefined;

  const isSecret = marked(next.secrets).overlaps(path);
  if (isSecret || isFullyKnown(after)) {
    const hidden = [next, old].some(({ secrets }) => marked(secrets).covers(path)) ? "is" : "holds";
    return {
      cause: "unknown-until-deploy",
      explanation: `This ${hidden} a secret, which the plan hides, so the two values cannot be compared.`,
      cure: "Check whether the secret was rotated, or is made anew on every run.",
    };
  }
  const urns = dependenciesOf(planned.state, String(path[0]));
  const names = urns.slice(0, MOST_NAMED).map((urn) => `\`${nameInUrn(urn)}\``);
  const named = names.join(", ") + (urns.length > MOST_NAMED ? " and others" : "");
  return {
    cause: "unknown-until-deploy",
    explanation: `This is computed from ${named || "another resource"} during the deployment. It may turn out unchanged.`,
    cure: "Cure the change of the resource that it comes from, or pass a value that is known in a preview.",
  };
};
