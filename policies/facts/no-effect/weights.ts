// The parts of a weight that name no member of a group, or no input.
import { formatPath, toPath, WILDCARD } from "../../model/property-path";
import type { ResourceType } from "../../model/type-token";
import { faultOfPath } from "../../catalog/known-names";
import { isSpread } from "../inputs-read";
import type { Fact } from "../schema";
import { mayBe, notOneValue, wrongSort } from "./inputs";

const WITH_ORIGIN_GROUPS = ["azure-native:cdn:Endpoint", "azure-native:cdn:Origin"];

export function* unreadWeight(fact: Fact<"weight">, type: ResourceType): Iterable<string> {
  const path = toPath(fact.path);
  const member = path.slice(0, path.lastIndexOf(WILDCARD) + 1);
  yield* wrongSort(type, path, "a single value", "A weight");
  if (!isSpread(fact) && !mayBe(type, member.slice(0, -1), member.length < path.length ? "a list" : "a map"))
    yield `A weight is read as a field of a list's entries or as a value of a map, and \`${fact.path}\` is neither. Remove the fact.`;

  const { mode, priority, disabledBy, steeredBy, inOriginGroups } = fact.split ?? {};
  const fields = [disabledBy?.[0], steeredBy, priority && "priority"].filter((field) => field !== undefined);
  for (const field of fields) {
    const fault = faultOfPath(type.id, formatPath([...member, field]));
    if (fault) yield `\`split\` reads a field that lies directly in each member. ${fault}`;
  }
  if (mode && !isSpread(fact)) yield* unreadMode(mode.input, type);
  if (inOriginGroups && !WITH_ORIGIN_GROUPS.includes(type.id))
    yield "`split.inOriginGroups` is only for the origins of a CDN endpoint. Remove it.";
}

export function* unreadMode(input: string, holder: ResourceType): Iterable<string> {
  const fault = faultOfPath(holder.id, input);
  if (fault) yield `\`split.mode\` is never met. ${fault}`;
  yield* notOneValue(holder, input, "split.mode.input");
}
