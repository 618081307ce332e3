import type { Finding } from "../../model/finding";
import type { Resource } from "../../model/resource";
import type { Stack } from "../../model/stack";
import { isList } from "../../model/value";
import { type SharedInput, sharedInputsOf } from "../single-owner/shared-inputs";
import { harmOf, ignoring, inlineAndStandalone, oneOwnerAdvice, placeOfShared } from "../single-owner/wording";

type Overlap = Finding<"inline-and-standalone" | "ignored-child-list" | "set-by-another-resource">;

/** What a parent and its standalone resources both set, short of the conflicts that `single-owner` blocks. */
export function* overlapsOf(parent: Resource, stack: Stack): Iterable<Overlap> {
  for (const shared of sharedInputsOf(parent, stack)) {
    const { fact, presence, isIgnored } = shared;
    if (fact.keepsUnlisted !== undefined) {
      const members = parent.get(fact.path);
      if (isList(members) && members.length > 0 && !isIgnored) yield listedTwice(shared, fact.keepsUnlisted);
      continue;
    }
    if (presence === "present" && !isIgnored && (fact.isTeams ?? fact.advisory)) yield inlineAndStandalone(shared);
    if (isIgnored && parent.type.provider === "azure-native" && isList(parent.get(fact.path))) yield stillSent(shared);
    if (presence === "absent" && fact.leftOut === "clears" && !parent.isPartlyIgnored(fact.path)) yield cleared(shared);
  }
}

function stillSent(shared: SharedInput): Overlap {
  return {
    kind: "ignored-child-list",
    consequence: "deletes",
    ...placeOfShared(shared),
    problem: `\`ignoreChanges\` reuses the value in state, so Pulumi still sends this list. ${harmOf(shared)}`,
    advice: `Stop ignoring it. ${oneOwnerAdvice(shared)}`,
  };
}

function cleared(shared: SharedInput): Overlap {
  const { parent, standalones, path } = shared;
  return {
    kind: "set-by-another-resource",
    consequence: "deletes",
    ...placeOfShared(shared),
    problem: `"${standalones.resources[0].name}" sets this in Azure, and an update of this resource can remove it again.`,
    advice:
      parent.type.provider === "azure"
        ? `Add ${ignoring([path])}, so refresh before an update.`
        : oneOwnerAdvice(shared),
  };
}

function listedTwice(shared: SharedInput, advice: string): Overlap {
  return {
    kind: "inline-and-standalone",
    consequence: "diffs",
    ...placeOfShared(shared),
    problem: `Azure lists the standalone "${shared.standalones.resources[0].name}" here too, so a change to it shows on this resource after a refresh.`,
    advice: `${advice} Deploy that, and only then add ${ignoring([shared.path])}.`,
  };
}
