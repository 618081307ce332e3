import { requirementAt } from "../../catalog/create-only";
import type { CreationNeed } from "../../catalog/curated/create-only/create-only-fact";
import type { Finding } from "../../model/finding";
import { isEmpty, isWord } from "../../model/value";
import { toPath } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import { stateFirst } from "./state-first";

/** The inputs that a create needs, and that are neither set nor ignored. */
export function unmetNeeds(resource: Resource, needs: readonly CreationNeed[]): Finding<"needed-at-creation">[] {
  return needs
    .filter((need) => applies(resource, need))
    .filter(({ oneOf }) => oneOf.every((input) => isEmpty(resource.get(input)) && !resource.isPartlyIgnored(input)))
    .map(({ oneOf, when }) => ({
      kind: "needed-at-creation",
      consequence: "fails",
      path: toPath(oneOf[0]),
      problem: `This input is optional in the SDK, but a create${when ? ` with this \`${when.input}\`` : ""} fails without it.`,
      advice: adviceToSet(resource, oneOf),
    }));
}

/** Ignoring the input without setting it would silence the finding, and leave a program that fails on a new stack. */
function adviceToSet({ type }: Resource, oneOf: CreationNeed["oneOf"]): string {
  const advice =
    `Set ${oneOf.map((input) => `\`${input}\``).join(" or ")} and, in the same edit, add it to \`ignoreChanges\`. ` +
    "A create then gets the value, and a deployed resource stays as it is. Setting it alone can replace a deployed resource.";
  const requirement = requirementAt(type, toPath(oneOf[0])) ?? "optional";
  return requirement === "optional" ? advice : `${advice} ${stateFirst(requirement)}`;
}

/** An ignored mode comes from state, so the resource may be long past its creation. */
const applies = (resource: Resource, { when }: CreationNeed): boolean =>
  !when || resource.known(when.input).some(({ value }) => when.is.some((mode) => isWord(value, mode)));
