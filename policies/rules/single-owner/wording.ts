import type { Finding } from "../../model/finding";
import { formatPath, type Path } from "../../model/property-path";
import { isInRange, type ProviderRange } from "../../model/provider-version";
import type { Duplicate } from "./duplicates";
import type { SharedInput } from "./shared-inputs";

/** Keeping an absent child list came in the course of version 2 of the native provider. */
const MAY_DELETE_ABSENT_LISTS: ProviderRange = { before: [2, 90, 0] };

const listed = new Intl.ListFormat("en-GB");

/** The start of a sentence that asks for `ignoreChanges`, and says what that does. */
export const ignoring = (paths: readonly Path[]): string =>
  `${listed.format(paths.map((path) => `\`${formatPath(path)}\``))} to \`ignoreChanges\`, which reuses the value in state`;

/** How to come to one owner without deleting anything. It never asks to ignore an input of a native resource. */
export function oneOwnerAdvice({ fact, parent, standalones, path }: SharedInput): string {
  const isNative = parent.type.provider === "azure-native";
  if (fact.leftOut === "unproven" || (fact.leftOut === "clears" && isNative)) {
    const inline = fact.holds === "children" ? "List every member here" : "Set it here";
    return (
      `${inline} instead of in standalone resources. ` +
      "Drop those with `pulumi state delete` before you remove them from the program, so that nothing is deleted in Azure."
    );
  }
  const move =
    fact.holds === "children"
      ? "Declare each member as a standalone resource, with the `import` option if it is deployed"
      : `Move all of it to "${standalones.resources[0].name}"`;
  if (fact.leftOut === "clears") return `${move}. Leave this input out and add ${ignoring([path])}.`;
  const isOld = isNative && fact.holds === "children" && isInRange(parent.provider.version, MAY_DELETE_ABSENT_LISTS);
  const leave = isOld ? "Upgrade azure-native to 2.90 or later, and only then leave" : "Leave";
  return `${move}. ${leave} this input out, not empty: what is in Azure then stays.`;
}

/** The finding for an input that is present beside its standalone resource. */
export function inlineAndStandalone(shared: SharedInput): Finding<"inline-and-standalone"> {
  const { fact, standalones, path } = shared;
  const [standalone] = standalones.resources;
  return {
    kind: "inline-and-standalone",
    consequence: "deletes",
    path,
    about: standalones.urns,
    problem:
      fact.holds === "children"
        ? `An update removes whatever this list leaves out, such as the standalone "${standalone.name}".`
        : `The standalone "${standalone.name}" sets this too, so each overwrites what the other wrote.`,
    advice: oneOwnerAdvice(shared),
  };
}

export function duplicateResource({ first, refused }: Duplicate): Finding<"duplicate-resource"> {
  return {
    kind: "duplicate-resource",
    consequence: refused ? "fails" : "deletes",
    path: [],
    about: [first.urn],
    problem: refused
      ? `"${first.name}" ${refused}, and Azure refuses a second resource that does.`
      : `"${first.name}" manages the same Azure object (names ignore letter case). ` +
        "One of the two fails or overwrites the other, and deleting either deletes the object.",
    advice: refused
      ? "Merge the two into one resource. If one is deployed, keep that one."
      : "Merge the two into one resource. " +
        "If both are deployed, first drop the spare one with `pulumi state delete`, which leaves Azure alone.",
  };
}
