// Whether a value that is known in the preview changes because the resource that it comes from has another.
import { memoise } from "../../../policies/model/memoise";
import { readInputs } from "../../../policies/model/read-inputs";
import { nameInUrn } from "../../../policies/model/resource";
import { valueAt } from "../../../policies/model/select";
import { isList, isObject, type Value } from "../../../policies/model/value";
import { planEncoding } from "../../input/stored-values";
import type { Change } from "../changes";
import { differences } from "../compare";
import type { Comparison } from "../comparison";
import type { PlanState } from "../plan-step";
import { type PlannedResource, storedStateOf } from "../read-plan";
import { following } from "./following";
import { type Attribution, unknownOrigin } from "./origin";
import type { InputSources, Sources } from "./sources";

/** An old value and the new one in its place, each as one text. */
type Move = readonly [string, string];

const moveOf = (old: Value | undefined, next: Value | undefined): Move => [
  textsIn(old).join("\n"),
  textsIn(next).join("\n"),
];

const inputsIn = memoise((state: PlanState) => readInputs(state.inputs, planEncoding).values);
const outputsIn = memoise((state: PlanState) => readInputs(state.outputs, planEncoding).values);

const movesBetween = (old: Value, next: Value): Move[] =>
  [...differences(old, next, [])].map((path) => moveOf(valueAt(old, path), valueAt(next, path)));

const inputMovesOf = memoise(({ stored, step, state }: PlannedResource): Move[] =>
  movesBetween(inputsIn(stored ?? step.oldState ?? state), inputsIn(state)),
);

function textsIn(value: Value | undefined): string[] {
  if (isList(value) || isObject(value)) return Object.values(value).flatMap(textsIn);
  return typeof value === "string" || typeof value === "number" ? [String(value).toLowerCase()] : [];
}

/** The outputs that Azure chose, such as an address or a principal's id. An id or a name never moves. */
const chosenByAzure = memoise((state: PlanState): ReadonlySet<string> => {
  const outputs = outputsIn(state);
  const fixed = new Set(textsIn([inputsIn(state), outputs.id ?? null, outputs.name ?? null]));
  return new Set(textsIn(outputs).filter((text) => text !== "" && !fixed.has(text)));
});

/** A test of whether the change is a move, perhaps inside a longer text or among the members of a list. */
function repeatedBy({ sent, after }: Change): (move: Move) => boolean {
  const [was, is] = moveOf(sent, after);
  return ([from, to]) => {
    if (!was || !from || !to || was === is || !was.includes(from)) return false;
    return typeof sent === "number" ? was === from && is === to : was.replaceAll(from, () => to) === is;
  };
}

/** What a plan shows of the outputs of a resource that is refreshed or read. */
interface Outputs {
  readonly name: string;
  readonly stored: PlanState;
  readonly isRead: boolean;
  /** Undefined where the plan lacks the new outputs. */
  readonly moves?: readonly Move[];
}

const refreshMovesOf = memoise((stored: PlanState) =>
  memoise((refreshed: PlanState) => movesBetween(outputsIn(stored), outputsIn(refreshed))),
);

function outputsOf(urn: string, sources: Sources): Outputs | undefined {
  const steps = sources.stepsOf(urn);
  const read = steps.find(({ op }) => op === "read");
  const stored = storedStateOf(sources.plan.steps, urn) ?? read?.oldState;
  if (!stored) return undefined;
  const refreshed = read ? undefined : steps.find(({ op }) => op !== "refresh")?.oldState;
  const moves = refreshed ? refreshMovesOf(stored)(refreshed) : undefined;
  return { name: `\`${nameInUrn(urn)}\``, stored, isRead: read !== undefined, moves };
}

const outputsBehind = memoise(({ urns, all }: InputSources) => urns.flatMap((urn) => outputsOf(urn, all) ?? []));

export function passedOn(change: Change, _: Comparison, sources: InputSources): Attribution | undefined {
  const isRepeated = repeatedBy(change);
  const movers = sources.changing.filter((source) => inputMovesOf(source).some(isRepeated));
  if (movers.length > 0) return following(movers);

  const moved = outputsBehind(sources).find(({ moves }) => moves?.some(isRepeated));
  if (moved) {
    return {
      origin: "azure",
      originNote: `This value comes from an output of ${moved.name}, which the refresh found changed.`,
    };
  }
  const kept = new Set(textsIn(change.after));
  const gone = textsIn(change.sent).filter((text) => !kept.has(text));
  const unseen = outputsBehind(sources).find(
    ({ moves, stored }) => !moves && gone.some((text) => chosenByAzure(stored).has(text)),
  );
  if (!unseen) return undefined;
  const note = `The old value is an output of ${unseen.name}, and the plan does not show what that resource returns now.`;
  return unseen.isRead
    ? unknownOrigin(`${note} Check whether it changed at its source.`)
    : { ...unknownOrigin(`${note} Preview with \`--refresh --show-sames\` to tell.`), mayBeDrift: true };
}
