import type { ManagedFieldFact, ManagedKind } from "../../catalog/curated/managed-fields/managed-field-fact";
import type { Consequence, Finding } from "../../model/finding";
import { type Path, toPath } from "../../model/property-path";
import { isInRange } from "../../model/provider-version";
import type { Resource } from "../../model/resource";
import { isObject } from "../../model/value";
import { ignoring } from "../single-owner/wording";
import { allHold, inputsOf, near, reached } from "../../facts/conditions";

const EFFECTS: Partial<Record<Consequence, string>> = {
  deletes: "so an update can remove that again",
  replaces: "so an update after a refresh replaces the resource",
  fails: "so an update after a refresh tries to undo that, and can fail",
};

/** Every input that a fact reads. */
export const fieldPatterns = ({ path, reads = path, when, bounds }: ManagedFieldFact): string[] => [
  reads,
  ...inputsOf(when),
  ...(bounds ?? []),
];

/** The findings of one fact. `actor` is the resource that makes the change, if the fact names any. */
export function* managedFields(
  resource: Resource,
  fact: ManagedFieldFact,
  actor?: Resource,
): Iterable<Finding<ManagedKind>> {
  if (!isInRange(resource.provider.version, fact)) return;
  for (const path of placesOf(resource, fact)) {
    if (resource.isPartlyIgnored(path) || !fact.reported(resource.get(path))) continue;
    if (!allHold(resource, fact.when, path) || isPinned(resource, fact, path)) continue;
    const effect = EFFECTS[fact.consequence] ?? "so an update can undo that";
    yield {
      kind: fact.kind,
      consequence: fact.consequence,
      path,
      problem: `${actor ? `"${actor.name}" ` : ""}${fact.cause}, ${effect}.`,
      advice: adviceFor(fact, path),
    };
  }
}

/** Where the input is, or would be: in each known object that can hold it. */
function placesOf(resource: Resource, fact: ManagedFieldFact): Path[] {
  const pattern = toPath(fact.path);
  return reached(resource, pattern.slice(0, -1)).flatMap(({ path, value }) =>
    isObject(value) ? [[...path, ...pattern.slice(-1)]] : [],
  );
}

function isPinned(resource: Resource, { bounds }: ManagedFieldFact, place: Path): boolean {
  const [lower, upper] = bounds?.map((bound) => resource.get(near(bound, place))) ?? [];
  return typeof lower === "number" && lower === upper;
}

function adviceFor({ cure }: ManagedFieldFact, path: Path): string {
  if (cure === "omit") return `Leave it out, or add ${ignoring([path])}.`;
  if (typeof cure === "object" && "only" in cure) return `${cure.only}.`;
  if (typeof cure === "object" && "write" in cure) return `${cure.write}. Or add ${ignoring([path])}.`;
  return `Add ${ignoring(cure === "ignore" ? [path] : cure.ignore.map(toPath))}, so refresh before an update.`;
}
