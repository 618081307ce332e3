import { groupBy } from "../../policies/model/group-by";
import { nameInUrn } from "../../policies/model/resource";
import { compareOrdinal } from "../../policies/model/value";
import { sourceOf } from "../input/resource-state";
import { blindSpotOf } from "./blind-spots";
import { CAUSES } from "./causes/cause";
import type { Setting } from "./comparison";
import { explainChanges } from "./explain-changes";
import { GATES } from "./gates";
import { notesOn, sameObjectNotes } from "./notes";
import { originOfResource } from "./origins/of-resource";
import { ORIGINS } from "./origins/origin";
import { canBeFollowed, Sources } from "./origins/sources";
import { OPERATIONS, type Plan, type PlannedResource } from "./read-plan";
import type { ExplainedResource, ExplainReport, Gate } from "./report";
import { aliasFor, pairSameObjects } from "./same-object";

export function explain(plan: Plan, gates: readonly Gate[], setting: Setting): ExplainReport {
  const partners = pairSameObjects(plan.resources, setting);
  for (const [deleted, created] of [...partners]) partners.set(created, deleted);
  const sources = new Sources(plan);
  const explained = plan.resources
    .map((planned) => explainResource(planned, partners.get(planned), setting, sources))
    .sort(
      (left, right) =>
        OPERATIONS.indexOf(left.operation) - OPERATIONS.indexOf(right.operation) || compareOrdinal(left.urn, right.urn),
    );
  const roots = rootsOf(explained);
  const resources = explained.map((resource) => ({ ...resource, rootChange: roots.get(resource)?.urn }));
  const isTripped = (gate: Gate): boolean => resources.some((each) => GATES[gate](each, setting));
  const unansweredGates = gates.flatMap((gate) => {
    const reason = isTripped(gate) ? undefined : blindSpotOf(gate, plan, resources);
    return reason === undefined ? [] : { gate, reason };
  });
  return {
    summary: {
      operations: tally(
        OPERATIONS,
        resources.map(({ operation }) => operation),
      ),
      causes: tally(
        CAUSES,
        resources.flatMap(({ changes }) => changes.map(({ cause }) => cause)),
      ),
      origins: tally(
        ORIGINS,
        resources.map(({ origin }) => origin),
      ),
    },
    refreshed: plan.refreshed,
    unchanged: setting.unchanged,
    previewFailed: plan.failed,
    gates,
    failedGates: gates.filter((gate) => isTripped(gate) || unansweredGates.some((each) => each.gate === gate)),
    unansweredGates,
    resources,
  };
}

function tally<Key extends string>(keys: readonly Key[], found: readonly Key[]): Record<Key, number> {
  const groups = groupBy(found, (key) => key);
  return Object.fromEntries(keys.map((key) => [key, groups.get(key)?.length ?? 0])) as Record<Key, number>;
}

function explainResource(
  planned: PlannedResource,
  partner: PlannedResource | undefined,
  setting: Setting,
  sources: Sources,
): ExplainedResource {
  const { operation, state, deleteBeforeReplace } = planned;
  const { unchanged } = setting;
  const changes = explainChanges(planned, setting, sources);
  const isDeleted = operation === "delete";
  const alias = partner && (isDeleted ? aliasFor(state, partner.state) : aliasFor(partner.state, state));
  const attribution = originOfResource(planned, changes, { sources, unchanged, isPaired: partner !== undefined });
  return {
    operation,
    urn: state.urn,
    type: state.type,
    resource: nameInUrn(state.urn),
    source: sourceOf(state),
    deleteBeforeReplace,
    sameObjectAs: partner?.state.urn,
    alias,
    ...attribution,
    phantom: unchanged || changes.some(({ phantom }) => phantom),
    notes: [
      ...(partner && isDeleted ? sameObjectNotes(partner.state, alias) : []),
      ...notesOn(planned, changes, partner !== undefined || attribution.mayBeDrift === true),
    ],
    changes,
  };
}

/**
 * For each resource that follows from another, the change that its chain starts with. A resource that follows from
 * several belongs to the first. A chain can be as long as the stack, so this does not recurse.
 */
function rootsOf(resources: readonly ExplainedResource[]): Map<ExplainedResource, ExplainedResource> {
  const byUrn = new Map(resources.filter(canBeFollowed).map((resource) => [resource.urn, resource]));
  const roots = new Map<ExplainedResource, ExplainedResource>();
  for (const resource of resources) {
    const chain = new Set([resource]);
    let root = resource;
    for (const link of chain) {
      const source = roots.has(link) ? undefined : byUrn.get(link.follows?.[0] ?? "");
      root = roots.get(link) ?? link;
      if (source) chain.add(source);
    }
    for (const link of chain) roots.set(link, root);
  }
  return new Map([...roots].filter(([resource, root]) => resource !== root));
}
