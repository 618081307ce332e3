import { inlinePoolsOf } from "../../catalog/externally-managed";
import { conflicts } from "../../catalog/inline-inputs";
import type { Finding } from "../../model/finding";
import { toPath, WILDCARD } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import type { Stack } from "../../model/stack";
import { isList } from "../../model/value";
import { type SharedInput, sharedInputsOf } from "../single-owner/shared-inputs";
import { standalonesIn } from "../single-owner/standalone";
import { harmOf, ignoring, inlineAndStandalone, oneOwnerAdvice } from "../single-owner/wording";

type Overlap = Finding<"inline-and-standalone" | "ignored-child-list" | "set-by-another-resource">;

/** What a parent and its standalone resources both set, short of the conflicts that `single-owner` blocks. */
export function* overlapsOf(parent: Resource, stack: Stack): Iterable<Overlap> {
  for (const shared of sharedInputsOf(parent, stack)) {
    const { fact, presence, isIgnored } = shared;
    if (presence === "present" && !isIgnored && !conflicts.has(fact)) yield inlineAndStandalone(shared);
    if (isIgnored && parent.type.provider === "azure-native" && isList(parent.get(fact.path))) yield stillSent(shared);
    if (presence === "absent" && fact.leftOut === "clears" && !parent.isPartlyIgnored(fact.path)) yield cleared(shared);
  }
  yield* poolsTwice(parent, stack);
}

function stillSent(shared: SharedInput): Overlap {
  return {
    kind: "ignored-child-list",
    consequence: "deletes",
    path: shared.path,
    about: shared.standalones.urns,
    problem: `\`ignoreChanges\` reuses the value in state, so Pulumi still sends this list. ${harmOf(shared)}`,
    advice: `Stop ignoring it. ${oneOwnerAdvice(shared)}`,
  };
}

function cleared(shared: SharedInput): Overlap {
  const { parent, standalones, path } = shared;
  return {
    kind: "set-by-another-resource",
    consequence: "deletes",
    path,
    about: standalones.urns,
    problem: `"${standalones.resources[0].name}" sets this in Azure, and an update of this resource can remove it again.`,
    advice:
      parent.type.provider === "azure"
        ? `Add ${ignoring([path])}, so refresh before an update.`
        : oneOwnerAdvice(shared),
  };
}

function* poolsTwice(cluster: Resource, stack: Stack): Iterable<Overlap> {
  for (const fact of inlinePoolsOf(cluster.type)) {
    const path = toPath(fact.path);
    const pools = cluster.get(path);
    if (!isList(pools) || pools.length === 0 || cluster.isIgnored([...path, WILDCARD])) continue;
    const standalones = standalonesIn(cluster, stack, [fact.standalone]);
    if (!standalones) continue;
    yield {
      kind: "inline-and-standalone",
      consequence: "diffs",
      path,
      about: standalones.urns,
      problem: `Azure lists the standalone pool "${standalones.resources[0].name}" here too, so a change to it shows on the cluster after a refresh.`,
      advice:
        "Keep only the first system pool here, which a new cluster needs. Give each other pool one standalone resource, " +
        "and give a new resource the `import` option if its pool is deployed: Azure keeps a pool that leaves the list. " +
        `Deploy that, and only then add ${ignoring([path])}.`,
    };
  }
}
