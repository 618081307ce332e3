import type { Fact } from "../../facts/schema";
import type { Edit, Finding } from "../../model/finding";
import { allOf, quoted } from "../../model/lists";
import { listedPaths, type Path } from "../../model/property-path";
import { isInRange, type ProviderRange } from "../../model/provider-version";
import { type Cure, cureFor } from "./cure";
import { worstMembership } from "./membership";
import type { SharedInput } from "./shared-inputs";

/** Earlier releases of azure-native may delete a resource's children when the program leaves their list out. */
const MAY_DELETE_ABSENT_LISTS: ProviderRange = { before: [2, 90, 0] };

export const SENT_FROM_STATE =
  "Pulumi sends the value from state for an ignored input, so run `pulumi refresh` before `pulumi up`.";

/** The words that follow "add" in advice to ignore these inputs, with the warning that goes with it. */
export const ignoring = (paths: readonly Path[]): string =>
  `${listedPaths(paths)} to \`ignoreChanges\`. ${SENT_FROM_STATE}`;

/** One list in `ignoreChanges` cures all such findings of a resource. */
export const ignoreEdit = (inputs: readonly Path[], otherCure?: string): Edit => ({
  name: "ignore",
  inputs,
  adviceFor: (all) => `Add ${ignoring(all)}`,
  otherCure,
});

const inputsOf = (facts: readonly Fact<"inline-and-standalone">[]): string =>
  allOf(facts.map(({ path }) => quoted(path)));

const sentences = (...parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

/** How to come to one owner without deleting anything. It never asks to ignore an input of a native resource. */
export function oneOwnerAdvice(shared: SharedInput): string {
  const cure = cureFor(shared.parent, shared.fact);
  return cure.owner === "parent" ? inlineAdvice(shared.fact, cure) : standaloneAdvice(shared, cure);
}

function inlineAdvice(fact: Fact<"inline-and-standalone">, { because, refersTo }: Cure & { owner: "parent" }): string {
  const inline = fact.inMembers
    ? "Set this property in the items of this list"
    : fact.holds === "children"
      ? "List every item here"
      : "Set this property here";
  return sentences(
    because,
    `${inline} instead of in standalone resources.`,
    refersTo.length > 0 &&
      `Everything that this input refers to must be in ${inputsOf(refersTo)} too, or the first deployment of a new stack fails.`,
    "If the standalone resources are deployed, remove them from state with `pulumi state delete` before you remove them from the program, " +
      "so that nothing is deleted in Azure.",
    fact.inlineCaveat?.text,
  );
}

function standaloneAdvice(shared: SharedInput, { referrers }: Cure & { owner: "standalone" }): string {
  const { fact, parent, standalones, path } = shared;
  const isOld =
    parent.type.provider === "azure-native" &&
    fact.holds === "children" &&
    isInRange(parent.provider.version, MAY_DELETE_ABSENT_LISTS);
  const leave = isOld ? "Upgrade azure-native to 2.90 or later, and only then leave" : "Leave";
  return sentences(
    fact.holds === "children"
      ? "Declare each item of this list as one standalone resource. If the item already exists in Azure, give its new resource the `import` option."
      : `Move the whole setting to "${standalones.resources[0].name}".`,
    fact.leftOut === "clears"
      ? `In one edit, leave this input out and add ${ignoring([path])}`
      : `${leave} this input out, so that Azure keeps what it has. Do not set it to an empty value.`,
    referrers.length > 0 &&
      `Move ${inputsOf(referrers)} to standalone resources too: on a new stack, an input cannot refer to a standalone resource, which is created later.`,
  );
}

/** What an update of the parent does to the work of its standalone resources. */
export function harmOf(shared: SharedInput): string {
  if (shared.fact.holds === "setting") {
    return `The standalone resource "${shared.standalones.resources[0].name}" sets this property too, so the two resources overwrite each other.`;
  }
  const { standalone, isListed } = worstMembership(shared);
  return {
    no: `An update of this resource deletes from Azure whatever this list leaves out, such as the standalone resource "${standalone.name}".`,
    perhaps: `An update of this resource overwrites the item that the standalone resource "${standalone.name}" manages if this list includes it, and deletes the item otherwise.`,
    yes: `This list includes the item that the standalone resource "${standalone.name}" manages, so the two resources overwrite each other.`,
  }[isListed];
}

/** What every finding about a shared input has. */
export const placeOfShared = ({
  path,
  standalones,
  fact,
}: SharedInput): Pick<Finding, "path" | "about" | "source"> => ({
  path,
  about: standalones.urns,
  source: fact.source,
});

/** The finding for an input that is present beside its standalone resource. */
export function inlineAndStandalone(shared: SharedInput): Finding<"inline-and-standalone"> {
  return {
    kind: "inline-and-standalone",
    consequence: "deletes",
    ...placeOfShared(shared),
    problem: harmOf(shared),
    advice: oneOwnerAdvice(shared),
  };
}
