import { groupBy } from "../../policies/model/group-by";
import { formatPath } from "../../policies/model/property-path";
import { nameInUrn } from "../../policies/model/resource";
import { compareOrdinal } from "../../policies/model/value";
import { createOnlyFactAt } from "../../policies/rules/create-only-fields/state-first";
import { sourceOf } from "../input/resource-state";
import { diagnose } from "./causes";
import { CAUSES, type Diagnosis, isPhantom } from "./causes/cause";
import { createOnlyDiagnosis } from "./causes/create-only";
import { type Change, changesIn } from "./changes";
import { comparisonOf, type Setting } from "./comparison";
import { type Gate, GATES } from "./gates";
import { notesOn, sameObjectNotes } from "./notes";
import { OPERATIONS, type Plan, type PlannedResource } from "./read-plan";
import type { ExplainedChange, ExplainedResource, ExplainReport } from "./report";
import { aliasFor, pairSameObjects } from "./same-object";

export function explain(plan: Plan, gates: readonly Gate[], setting: Setting): ExplainReport {
  const partners = pairSameObjects(plan.resources, setting);
  for (const [deleted, created] of [...partners]) partners.set(created, deleted);
  const resources = plan.resources
    .map((planned) => explainResource(planned, partners.get(planned), setting))
    .sort(
      (left, right) =>
        OPERATIONS.indexOf(left.operation) - OPERATIONS.indexOf(right.operation) || compareOrdinal(left.urn, right.urn),
    );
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
    },
    refreshed: plan.refreshed,
    previewFailed: plan.failed,
    // A preview that stopped early cannot show that nothing is replaced.
    failedGates: gates.filter((gate) => plan.failed || resources.some(GATES[gate])),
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
): ExplainedResource {
  const { operation, state, deleteBeforeReplace } = planned;
  const changes = explainChanges(planned, setting).sort(
    (left, right) =>
      Number(right.forcesReplacement) - Number(left.forcesReplacement) || compareOrdinal(left.path, right.path),
  );
  const isDeleted = operation === "delete";
  const alias = partner && (isDeleted ? aliasFor(state, partner.state) : aliasFor(partner.state, state));
  return {
    operation,
    urn: state.urn,
    type: state.type,
    resource: nameInUrn(state.urn),
    source: sourceOf(state),
    deleteBeforeReplace,
    sameObjectAs: partner?.state.urn,
    alias,
    notes: [
      ...(partner && isDeleted ? sameObjectNotes(partner.state, alias) : []),
      ...notesOn(planned, changes, partner !== undefined),
    ],
    changes,
  };
}

function explainChanges(planned: PlannedResource, setting: Setting): ExplainedChange[] {
  if (planned.operation === "delete" || planned.operation === "create") return [];
  const comparison = comparisonOf(planned, setting);
  if (planned.operation !== "import" || planned.step.oldState) {
    return changesIn(comparison).map((change) => explained(change, diagnose(change, comparison)));
  }
  // The plan lacks what the import read, but that never holds a create-only input.
  const unread = Object.keys(comparison.next.values).filter((input) => createOnlyFactAt(comparison.type, [input]));
  if (!planned.mismatchesImport) return [];
  return unread.map((input) =>
    explained({ path: [input], forcesReplacement: false }, createOnlyDiagnosis(comparison.type, [input], true)),
  );
}

function explained(
  change: Pick<Change, "path" | "forcesReplacement">,
  { cause, ...texts }: Diagnosis,
): ExplainedChange {
  const { path, forcesReplacement } = change;
  return { path: formatPath(path), cause, phantom: isPhantom(cause), forcesReplacement, ...texts };
}
