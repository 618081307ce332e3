// Inputs that Azure or the classic provider drops, moves or overrides. The pack and `explain` share this.
import { quoted } from "../model/lists";
import { formatPath, type Path } from "../model/property-path";
import type { Resource } from "../model/resource";
import { allHold, near, passes } from "./conditions";
import type { Fact } from "./schema";
import { factsOf } from "./store";

export interface NotKept {
  readonly fact: Fact<"not-kept">;
  readonly path: Path;
  /** Where the provider puts it instead. */
  readonly movedTo?: Path;
}

/** An unknown value counts, where the fact holds for any value: a key is moved whatever it holds. */
export const inputsNotKept = (
  resource: Resource,
  applies = ({ when }: Fact<"not-kept">, place: Path): boolean => allHold(resource, when, place),
): NotKept[] =>
  factsOf("not-kept", resource.type).flatMap((fact) =>
    resource
      .written(fact.path)
      .filter(({ path, value }) => passes(value, fact.value) && applies(fact, path))
      .filter(({ path }) => !resource.isPartlyIgnored(path))
      .map(({ path }) => ({ fact, path, movedTo: placeMovedTo(fact, path) })),
  );

const placeMovedTo = ({ cure }: Fact<"not-kept">, path: Path): Path | undefined =>
  typeof cure === "object" && "moveTo" in cure ? near(cure.moveTo, path) : undefined;

/** With `path`, it names the input, for a text that does not stand at that input. */
export function notKeptAdvice(fact: Fact<"not-kept">, path?: Path): string {
  const { cure } = fact;
  if (typeof cure === "object" && "write" in cure) return `${cure.write}.`;
  const movedTo = placeMovedTo(fact, path ?? []);
  const removal = `Take ${path ? quoted(formatPath(path)) : "it"} out of the program`;
  if (movedTo) return `${removal}, and set ${quoted(formatPath(movedTo))} to its value.`;
  return path ? `${removal}.` : "Leave it out.";
}
