import { nameInUrn } from "../../policies/model/resource";
import type { ResourceState } from "../input/resource-state";
import type { PlannedResource } from "./read-plan";
import type { ExplainedChange } from "./report";
import type { Alias } from "./same-object";

/**
 * What happens to a resource as a whole, where its changed properties do not say it. `isExplained` says that another
 * note gives the reason for a deletion.
 */
export function* notesOn(
  planned: PlannedResource,
  changes: readonly ExplainedChange[],
  isExplained: boolean,
): Generator<string> {
  const { operation, step, state, stored, deleteBeforeReplace } = planned;
  const destroys = operation === "delete" || operation === "replace";
  if (operation === "replace") {
    const forcing = changes.filter(({ forcesReplacement }) => forcesReplacement).map(({ path }) => `\`${path}\``);
    if (forcing.length > 0) yield `Forced by ${forcing.join(", ")}.`;
    if (deleteBeforeReplace === true) yield "The old resource is deleted first, so there is a time without one.";
    if (deleteBeforeReplace === false) yield "The new resource is created first, and the old one is deleted after it.";
  }
  if (operation === "delete" && !isExplained) {
    yield state.delete ? "An earlier replacement left this to be deleted." : "The program no longer declares it.";
  }
  if (destroys && step.oldState?.retainOnDelete) yield "It has `retainOnDelete`, so the old object stays in the cloud.";
  if (destroys && step.oldState?.protect && state.protect) yield "It is protected, so the deployment will fail here.";
  if (operation === "create" && stored) {
    yield (
      "The refresh did not find it in the cloud, so it is created again. " +
      "If it does exist, check that the provider's credentials and subscription can see it."
    );
  }
  if (operation === "import" && planned.mismatchesImport) {
    yield "The program's inputs do not match the object, so the import will fail. `pulumi preview --diff` shows how.";
  }
  if (operation === "update" && changes.length === 0) {
    yield "No input changes visibly. A secret may differ, or the last deployment may have failed on this resource.";
  }
}

/** The alias as TypeScript writes it. The other languages have the same fields. */
function aliasText(alias: Alias): string {
  if ("urn" in alias) return JSON.stringify(alias.urn);
  const fields = Object.entries(alias).map(([field, value]) => `${field}: ${JSON.stringify(value)}`);
  return `{ ${fields.join(", ")} }`;
}

export function sameObjectNotes(created: ResourceState, alias: Alias | undefined): string[] {
  return [
    `This and the new \`${nameInUrn(created.urn)}\` (\`${created.type}\`) are one Azure object.`,
    alias
      ? `To keep it, give the new resource \`aliases: [${aliasText(alias)}]\`, and preview again.`
      : "No alias can join these types. To keep it, take the old resource out of state with `pulumi state delete`, " +
        "and give the new one the `import` option with the object's id.",
  ];
}
