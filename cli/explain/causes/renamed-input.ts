import { typeEntryOf } from "../../../policies/catalog/generated-data";
import { propertyAt } from "../../../policies/catalog/shapes";
import { inputsOf } from "../../../policies/catalog/type-in-release";
import { near } from "../../../policies/facts/conditions";
import { factsOf } from "../../../policies/facts/store";
import { parseArmId } from "../../../policies/model/arm-id";
import { areOpposites, likenessOf } from "../../../policies/model/input-names";
import { allOf } from "../../../policies/model/lists";
import { memoise } from "../../../policies/model/memoise";
import { covers, formatPath, type Path } from "../../../policies/model/property-path";
import { type Field, select, valueAt } from "../../../policies/model/select";
import { isList, isObject, type Value } from "../../../policies/model/value";
import { isEqual } from "../compare";
import type { Comparison } from "../comparison";
import { reportedIn } from "../reported-paths";
import { isRemovedInput, originOfMove } from "./after-upgrade";
import type { Classifier } from "./cause";

/** Inputs that the program no longer sets, and the one that it sets in their place. */
interface Rename {
  readonly from: readonly Path[];
  readonly to: Path;
  readonly replaces: boolean;
}

/** The inputs that the program sent and no longer sets. */
function* goneFrom(sent: Value | undefined, next: Value | undefined, path: Path = []): Generator<Field> {
  if (sent === undefined) return;
  if (next === undefined) yield { path, value: sent };
  else if (isList(sent) || isObject(sent)) {
    for (const step of isList(sent) ? sent.keys() : Object.keys(sent)) {
      yield* goneFrom(valueAt(sent, [step]), valueAt(next, [step]), [...path, step]);
    }
  }
}

/** Each input that goes, with the places where a successor could stand. */
function* candidatesIn({ type, sent, next }: Comparison): Generator<[Field, Path]> {
  const generated = Object.values(typeEntryOf(type)?.majors ?? {}).flatMap((entry) => entry?.deprecatedInputs ?? []);
  for (const { path, use = [] } of [...factsOf("deprecated-input", type), ...generated]) {
    const gone = select(sent, path).filter((field) => valueAt(next.values, field.path) === undefined);
    for (const field of gone) for (const pattern of use) yield [field, near(pattern, field.path)];
  }
  for (const field of goneFrom(sent, next.values)) {
    const [parent, name] = [field.path.slice(0, -1), String(field.path.at(-1))];
    const siblings = valueAt(next.values, parent);
    for (const other of isObject(siblings) ? Object.keys(siblings) : []) {
      const likeness = likenessOf(name, other);
      // The keys of tags and settings are the user's own.
      if (!likeness || !propertyAt(inputsOf(type), [...parent, other])) continue;
      // An input that the provider still has is a setting of its own, however like another it sounds.
      if (likeness !== "similar" || !propertyAt(inputsOf(type), field.path)) yield [field, [...parent, other]];
    }
  }
}

/** The names in an Azure id or a URL that an input of this name can stand for, in lower case. */
function namesIn(reference: string, input: string): readonly string[] {
  const id = parseArmId(reference);
  if (id) return input === "resourceGroupName" ? [id.group] : id.segments.filter((_, at) => at % 2 === 1);
  const [, host, path = ""] = /^https:\/\/([^./]+)[^/]*(.*)$/.exec(reference.toLowerCase()) ?? [];
  return host === undefined ? [] : [host, ...path.split("/")];
}

function nameOneThing({ path, value: old }: Field, to: Path, next: Value | undefined): boolean {
  const [oldName, newName] = [String(path.at(-1)), String(to.at(-1))];
  if (typeof old === "boolean" && areOpposites(oldName, newName)) return next === !old;
  if (typeof old !== "string" || typeof next !== "string") return isEqual(old, next);
  const [was, is] = [old.toLowerCase(), next.toLowerCase()];
  // A vault's id gives way to the URL of a key in it.
  const name = parseArmId(was) && !parseArmId(is) ? (was.split("/").at(-1) ?? "") : was;
  return was === is || is.startsWith(`${was.replace(/\/$/, "")}/`) || namesIn(is, oldName).includes(name);
}

const renamesIn = memoise((comparison: Comparison): Rename[] => {
  const { sent, next, planned } = comparison;
  const arrivals = new Map<string, { to: Path; from: Map<string, Field> }>();
  for (const [field, to] of candidatesIn(comparison)) {
    if (valueAt(sent, to) !== undefined || valueAt(next.values, to) === undefined) continue;
    const arrival = arrivals.get(formatPath(to)) ?? { to, from: new Map<string, Field>() };
    arrivals.set(formatPath(to), arrival);
    arrival.from.set(formatPath(field.path), field);
  }
  const forcing = reportedIn(planned.step).filter(({ replaces }) => replaces);
  return [...arrivals.values()].flatMap(({ to, from }) => {
    const fields = [...from.values()];
    if (!fields.every((field) => nameOneThing(field, to, valueAt(next.values, to)))) return [];
    const paths = fields.map(({ path }) => path);
    return { from: paths, to, replaces: forcing.some(({ path }) => [...paths, to].some((each) => covers(path, each))) };
  });
});

const withoutReplacement = (wayBack: string): string =>
  "Do not deploy this. A newer provider release can make some of these moves in place, so upgrade it and preview again. " +
  `If the replacement stays, ${wayBack}, or take the resource out of state with \`pulumi state delete\`, ` +
  "which leaves it in Azure, and import it under its Azure resource id with the new input.";

export const renamedInput: Classifier = ({ path }, comparison) => {
  const rename = renamesIn(comparison).find(({ from, to }) => [...from, to].some((each) => covers(each, path)));
  if (!rename) return undefined;
  const { from, to, replaces } = rename;
  const move = `The program moves from ${allOf(from.map((each) => `\`${formatPath(each)}\``))} to \`${formatPath(to)}\`, which says the same`;
  const isForced = from.some((each) => isRemovedInput(each, comparison));
  const wayBack = isForced ? "go back to the earlier version" : "keep the old input";
  return {
    cause: "renamed-input",
    explanation: replaces ? `${move}, but the provider takes that for a new object.` : `${move}.`,
    cure: replaces ? withoutReplacement(wayBack) : "Deploy once to store the new input. This move replaces nothing.",
    attribution: isForced ? originOfMove(comparison) : { origin: "program" },
    counterparts: [...from, to],
  };
};
