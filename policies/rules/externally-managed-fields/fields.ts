import { allHold, near, passes, reached } from "../../facts/conditions";
import type { Fact } from "../../facts/schema";
import type { Consequence, Finding } from "../../model/finding";
import { type Path, toPath } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import { isObject } from "../../model/value";
import { ignoreEdit, ignoring } from "../../azure/ownership/wording";

const EFFECTS: Partial<Record<Consequence, string>> = {
  deletes: "so the next update of this resource can remove what was added",
  replaces: "so the first update after a refresh replaces the resource",
  fails: "so the first update after a refresh tries to undo the change, and can fail",
};

/** The findings of one fact. `actor` is the resource that makes the change, if the fact names any. */
export function* managedFields(
  resource: Resource,
  fact: Fact<"managed-field">,
  actor?: Resource,
): Iterable<Finding<Fact<"managed-field">["reportedAs"]>> {
  for (const path of placesOf(resource, fact)) {
    if (resource.isPartlyIgnored(path) || !passes(resource.get(path), fact.value)) continue;
    if (!allHold(resource, fact.when, path) || isPinned(resource, fact, path)) continue;
    const effect = EFFECTS[fact.consequence] ?? "so the next update of this resource can undo the change";
    yield {
      kind: fact.reportedAs,
      consequence: fact.consequence,
      path,
      source: fact.source,
      problem: `${actor ? `"${actor.name}" ` : ""}${fact.cause}, ${effect}.`,
      ...cureFor(fact, path),
    };
  }
}

/** Where the input is, or would be: in each known object that can hold it. */
function placesOf(resource: Resource, fact: Fact<"managed-field">): Path[] {
  const pattern = toPath(fact.path);
  return reached(resource, pattern.slice(0, -1)).flatMap(({ path, value }) =>
    isObject(value) ? [[...path, ...pattern.slice(-1)]] : [],
  );
}

function isPinned(resource: Resource, { bounds }: Fact<"managed-field">, place: Path): boolean {
  const [lower, upper] = bounds?.map((bound) => resource.get(near(bound, place))) ?? [];
  return typeof lower === "number" && lower === upper;
}

function cureFor({ cure }: Fact<"managed-field">, path: Path): Pick<Finding, "advice" | "edit"> {
  if (cure === "leave-out") {
    return { advice: `Leave the input out, or add ${ignoring([path])}`, edit: ignoreEdit([path], "Leave it out.") };
  }
  if (typeof cure === "object" && "only" in cure) return { advice: `${cure.only}.` };
  if (typeof cure === "object" && "write" in cure) {
    const otherCure = `${cure.write}.`;
    return { advice: `${otherCure} Alternatively, add ${ignoring([path])}`, edit: ignoreEdit([path], otherCure) };
  }
  const inputs = cure === "ignore" ? [path] : cure.ignore.map((each) => near(each, path));
  return { advice: `Add ${ignoring(inputs)}`, edit: ignoreEdit(inputs) };
}
