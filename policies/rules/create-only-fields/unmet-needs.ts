import { versionLacks } from "../../azure/api-versions/contents";
import { createOnlyFactAt, stateFirst } from "../../azure/create-only";
import { allHold } from "../../facts/conditions";
import { factsOf } from "../../facts/store";
import type { Finding } from "../../model/finding";
import { quoted } from "../../model/lists";
import { toPath } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import { isEmpty } from "../../model/value";

/** The inputs that a create needs, and that are neither set nor ignored. */
export function* unmetNeeds(resource: Resource): Iterable<Finding<"needed-at-creation">> {
  for (const { path, or = [], when = [], source } of factsOf("needed-at-creation", resource.type)) {
    // An ignored create mode comes from state, so the resource may have been created long ago.
    const applies =
      allHold(resource, when) && !when.some((mode) => resource.isIgnored(mode.path) || resource.isDefaulted(mode.path));
    const isMet = [path, ...or].some((input) => !isEmpty(resource.get(input)) || resource.isPartlyIgnored(input));
    if (!applies || isMet) continue;
    const [first, ...others] = [path, ...or].filter((input) => !versionLacks(resource, toPath(input)));
    if (first === undefined) continue;
    yield {
      kind: "needed-at-creation",
      consequence: "fails",
      path: toPath(path),
      source,
      problem: `The SDK marks this input as optional, but creating the resource${when[0] ? ` with this \`${when[0].path}\`` : ""} fails without it.`,
      advice: adviceToSet(resource, first, others),
    };
  }
}

/** Ignoring the input without setting it would silence the finding, and leave a program that fails on a new stack. */
function adviceToSet({ type }: Resource, path: string, or: readonly string[]): string {
  const advice =
    `Set ${[path, ...or].map(quoted).join(" or ")} and, in the same edit, add it to \`ignoreChanges\`. ` +
    "A new resource then gets the value, and a deployed one does not change. Without `ignoreChanges`, setting the input can replace a deployed resource.";
  const requirement = createOnlyFactAt(type, toPath(path))?.requirement;
  return requirement ? `${advice} ${stateFirst(requirement)}` : advice;
}
