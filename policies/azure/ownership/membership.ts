import { addressOf } from "../../facts/store";
import type { Resource } from "../../model/resource";
import { valueAt } from "../../model/select";
import { isList, type Value } from "../../model/value";
import type { SharedInput } from "./shared-inputs";

/** Whether a parent's list includes the member that a standalone resource manages. */
export interface Membership {
  readonly standalone: Resource;
  readonly isListed: "no" | "perhaps" | "yes";
}

const nameIn = (value: Value | undefined): string | undefined =>
  typeof value === "string" && value !== "" ? value.toLowerCase() : undefined;

/** Undefined where the name is unknown, or where an id tells the members apart, as it does for data disks. */
function nameOf(standalone: Resource): string | undefined {
  const input = addressOf(standalone.type)?.names.at(-1);
  return typeof input === "string" && !input.endsWith("Id") ? nameIn(standalone.get(input)) : undefined;
}

/** The standalone resource that is most at risk: one that the list leaves out, or else one that it may leave out. */
export function worstMembership({ parent, path, standalones }: SharedInput): Membership {
  const members = parent.get(path);
  const names = new Set(isList(members) ? members.map((member) => nameIn(valueAt(member, "name"))) : [undefined]);
  let doubtful: Resource | undefined;
  for (const standalone of standalones.resources) {
    const name = nameOf(standalone);
    if (name !== undefined && names.has(name)) continue;
    if (names.size === 0 || (name !== undefined && !names.has(undefined))) return { standalone, isListed: "no" };
    doubtful ??= standalone;
  }
  return doubtful
    ? { standalone: doubtful, isListed: "perhaps" }
    : { standalone: standalones.resources[0], isListed: "yes" };
}
