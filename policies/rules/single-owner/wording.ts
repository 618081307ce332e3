import type { Fact } from "../../facts/schema";
import type { Finding } from "../../model/finding";
import { formatPath, type Path } from "../../model/property-path";
import { isInRange, type ProviderRange } from "../../model/provider-version";
import { type Cure, cureFor } from "./cure";
import type { Duplicate } from "./duplicates";
import { worstMembership } from "./membership";
import type { SharedInput } from "./shared-inputs";

/** Keeping an absent child list came in the course of version 2 of the native provider. */
const MAY_DELETE_ABSENT_LISTS: ProviderRange = { before: [2, 90, 0] };

const listed = new Intl.ListFormat("en-GB");

/** The start of a sentence that asks for `ignoreChanges`, and says what that does. */
export const ignoring = (paths: readonly Path[]): string =>
  `${listed.format(paths.map((path) => `\`${formatPath(path)}\``))} to \`ignoreChanges\`, which reuses the value in state`;

const inputsOf = (facts: readonly Fact<"inline-and-standalone">[]): string =>
  listed.format(facts.map(({ path }) => `\`${path}\``));

const sentences = (...parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

/** How to come to one owner without deleting anything. It never asks to ignore an input of a native resource. */
export function oneOwnerAdvice(shared: SharedInput): string {
  const cure = cureFor(shared.parent, shared.fact);
  return cure.owner === "parent" ? inlineAdvice(shared.fact, cure) : standaloneAdvice(shared, cure);
}

function inlineAdvice(fact: Fact<"inline-and-standalone">, { because, refersTo }: Cure & { owner: "parent" }): string {
  const inline = fact.inMembers
    ? "Set it in this list's members"
    : fact.holds === "children"
      ? "List every member here"
      : "Set it here";
  return sentences(
    because,
    `${inline} instead of in standalone resources.`,
    refersTo.length > 0 && `Whatever it refers to must be in ${inputsOf(refersTo)} too, or a new stack fails.`,
    "If the standalone resources are deployed, drop them with `pulumi state delete` before you remove them from the program, " +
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
      ? "Give each member one standalone resource, and give a new resource the `import` option if its member is deployed."
      : `Move all of it to "${standalones.resources[0].name}".`,
    fact.leftOut === "clears"
      ? `In one edit, leave this input out and add ${ignoring([path])}, so refresh before an update.`
      : `${leave} this input out, not empty: what is in Azure then stays.`,
    referrers.length > 0 &&
      `Move ${inputsOf(referrers)} to standalone resources too: on a new stack, an input cannot refer to a member that is created later.`,
  );
}

/** What an update of the parent does to the work of its standalone resources. */
export function harmOf(shared: SharedInput): string {
  if (shared.fact.holds === "setting") {
    return `The standalone "${shared.standalones.resources[0].name}" sets this too, so each overwrites what the other wrote.`;
  }
  const { standalone, isListed } = worstMembership(shared);
  return {
    no: `An update removes whatever this list leaves out, such as the standalone "${standalone.name}".`,
    perhaps: `An update overwrites what the standalone "${standalone.name}" manages if this list includes it, and removes it otherwise.`,
    yes: `This list names the member that the standalone "${standalone.name}" manages, so each overwrites what the other wrote.`,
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

export function duplicateResource({ first, refused, source }: Duplicate): Finding<"duplicate-resource"> {
  return {
    kind: "duplicate-resource",
    consequence: refused ? "fails" : "deletes",
    path: [],
    about: [first.urn],
    source,
    problem: refused
      ? `"${first.name}" ${refused}, and Azure refuses a second resource that does.`
      : `"${first.name}" manages the same Azure object (names ignore letter case). ` +
        "One of the two fails or overwrites the other, and deleting either deletes the object.",
    advice: refused
      ? "Merge the two into one resource. If one is deployed, keep that one."
      : "Merge the two into one resource. If one is deployed, keep that one. " +
        "If both are deployed, first drop the spare one with `pulumi state delete`, which leaves Azure alone.",
  };
}
