// The members that a deployment takes out of a list, such as a firewall rule that somebody added by hand.
import { factsOf } from "../../../policies/facts/store";
import { counted } from "../../../policies/model/lists";
import { formatPath, isSamePlace } from "../../../policies/model/property-path";
import { valueAt } from "../../../policies/model/select";
import { isList, type ValueList } from "../../../policies/model/value";
import type { Change } from "../changes";
import type { Comparison } from "../comparison";

/** Undefined unless every member has a known name. */
function namesOf(list: ValueList): string[] | undefined {
  const names = list.map((member) => valueAt(member, ["name"]));
  return names.every((name) => typeof name === "string") ? names.map((name) => name.toLowerCase()) : undefined;
}

export function countDeleted({ path, before, after, forcesReplacement }: Change, { type }: Comparison): number {
  const facts = factsOf("inline-and-standalone", type).filter((fact) => isSamePlace(fact.path, path));
  // Azure may keep a native list that an update leaves out.
  const clearsLeftOut = type.provider === "azure" || facts.some(({ leftOut }) => leftOut === "clears");
  const next = after ?? (clearsLeftOut ? [] : undefined);
  if (!isList(before) || !isList(next) || forcesReplacement || facts.some((fact) => fact.keepsUnlisted)) return 0;

  const [oldNames, newNames] = [namesOf(before), namesOf(next)];
  if (!oldNames || !newNames) return Math.max(before.length - next.length, 0);
  const kept = new Set(newNames);
  return oldNames.filter((name) => !kept.has(name)).length;
}

/** Ends an explanation with what the deployment deletes, if anything. */
export function withDeletion(explanation: string, change: Change, comparison: Comparison): string {
  const count = countDeleted(change, comparison);
  if (count === 0) return explanation;
  return `${explanation} The deployment deletes ${counted(count, "member")} of \`${formatPath(change.path)}\` that the program does not list.`;
}
