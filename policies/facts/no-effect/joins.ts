// The addresses and actors by which a stack rule could never join two resources.
import { toPath } from "../../model/property-path";
import { addressInputs } from "../../model/stack-member";
import type { ResourceType } from "../../model/type-token";
import { isWord } from "../../model/value";
import { parentArmTypeOf } from "../derived-addresses";
import { isNamed } from "../inputs-read";
import { askForAddress } from "../read-facts";
import type { Actor, Fact } from "../schema";
import { addressOf } from "../store";
import { notOneValue, wildcardOverMap, wrongSort } from "./inputs";
import { impossibleConditions } from "./value-tests";

const meaningOf = ({ armType, names, parentId, qualifier }: Fact<"address">): string =>
  JSON.stringify([armType.toLowerCase(), names, parentId, qualifier]);

export function* unusedAddress(fact: Fact<"address">, type: ResourceType): Iterable<string> {
  const used = addressOf(type);
  if (used && meaningOf(used) !== meaningOf(fact)) {
    const other = used.isTeams ? "a later `address` in this list" : "the pack's own `address`";
    yield `For ${type.id}, ${other} is used instead. Remove the type from this fact.`;
  }
  yield* addressInputs(fact).flatMap((input) => notOneValue(type, input, "address"));
}

export function* unlinkedActor({ link, when }: Actor, actor: ResourceType, target: ResourceType): Iterable<string> {
  if (typeof link === "object") {
    const [holder, path, field] = isNamed(link) ? [target, link.namedBy, "namedBy"] : [actor, link.id, "id"];
    yield* wrongSort(holder, path, "a single value", `\`${field}\``);
    yield* wildcardOverMap(holder, path, field);
  }
  const holdsId = typeof link === "object" && !isNamed(link);
  yield* impossibleConditions(actor, holdsId ? toPath(link.id) : [], when);
  if (holdsId) return;

  const [ofActor, ofTarget] = [addressOf(actor)?.armType, addressOf(target)?.armType];
  if (!ofActor) yield askForAddress(actor.id);
  if (!ofActor || !ofTarget || typeof link !== "string") return;
  const [outer, inner] = link === "parent" ? [ofActor, ofTarget] : [ofTarget, ofActor];
  if (!isWord(parentArmTypeOf(inner), outer)) {
    yield (
      `${actor.id} is not a direct ${link} of ${target.id}, by their \`armType\`. ` +
      "Correct `link`. With `id` or `namedBy`, it names the input in which one of them holds the other's id."
    );
  }
}
