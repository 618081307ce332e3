import { readInputs } from "../../../policies/model/read-inputs";
import { isFullyKnown } from "../../../policies/model/value";
import { dependenciesOf, providerUrnOf } from "../../input/resource-state";
import { planEncoding } from "../../input/stored-values";
import { looksEqual } from "../compare";
import type { PlannedResource } from "../read-plan";
import type { ExplainedChange } from "../report";
import { following, followsFrom } from "./following";
import { type Attribution, hiddenOrigin, ORIGINS, unknownOrigin } from "./origin";
import type { Sources } from "./sources";

/** What there is to know besides the resource's own steps. */
interface Circumstances {
  readonly sources: Sources;
  readonly unchanged: boolean;
  /** It is one of a deletion and a creation that stand for the same Azure object. */
  readonly isPaired: boolean;
}

function fromChanges(changes: readonly ExplainedChange[]): Attribution | undefined {
  const origin = ORIGINS.find((each) => changes.some((change) => change.origin === each));
  if (origin !== "another-resource") return origin && { origin };
  const urns = new Set(changes.flatMap(({ follows = [] }) => follows));
  return followsFrom(
    [...urns],
    changes.some(({ followsMore }) => followsMore),
  );
}

function trigger({ step, state }: PlannedResource, sources: Sources): Attribution | undefined {
  const [old, next] = [step.oldState, state].map(
    (side) => readInputs({ value: side?.replacementTrigger }, planEncoding).values.value,
  );
  if (old === undefined || next === undefined || (looksEqual(old, next) && isFullyKnown(next))) return undefined;
  if (isFullyKnown(next)) return { origin: "program", originNote: "Its `replacementTrigger` has another value." };
  const found = sources.among(state.dependencies ?? []);
  return found.length > 0
    ? following(found, ", which leaves its `replacementTrigger` unknown")
    : unknownOrigin(
        "Its `replacementTrigger` is unknown or secret. Look in the program for what that is computed from.",
      );
}

/** A replacement that the engine decides on, without asking the provider which properties change. */
function byEngine(planned: PlannedResource, sources: Sources): Attribution {
  const { step, state } = planned;
  const reasons = step.replaceReasons ?? [];
  if (reasons.includes("id"))
    return {
      origin: "program",
      originNote: "The plan names no property that forces this: `--replace` or a taint asks for it.",
    };

  const replacedAmong = (urns: readonly string[]): PlannedResource[] =>
    sources.among(urns).filter(({ operation }) => operation === "replace");
  for (const option of ["replaceWith", "deletedWith"] as const) {
    const urns = [state[option] ?? []].flat();
    const named = replacedAmong(urns);
    if (named.length > 0) return following(named, `, which its \`${option}\` option names`);
    if (reasons.includes(option)) {
      return { ...followsFrom(urns), originNote: `A resource that its \`${option}\` option names is replaced.` };
    }
  }
  const old = step.oldState ?? state;
  const inputs = Object.keys(old.propertyDependencies ?? {});
  const urns = [
    ...inputs.flatMap((input) => dependenciesOf(old, input)),
    ...(old.dependencies ?? state.dependencies ?? []),
  ];
  const goingFirst = replacedAmong([...urns, providerUrnOf(old.provider ?? "")]).filter(
    ({ deleteBeforeReplace }) => deleteBeforeReplace !== false,
  );
  return (
    trigger(planned, sources) ??
    (goingFirst.length > 0
      ? following(goingFirst, ". A resource that is deleted first takes its dependants with it")
      : unknownOrigin(
          "The plan names no property that forces this. `pulumi preview --diff --show-replacement-steps` shows more.",
        ))
  );
}

function creation({ stored }: PlannedResource, { unchanged, isPaired }: Circumstances): Attribution {
  if (stored) return { origin: "azure" };
  return unchanged && !isPaired
    ? unknownOrigin(
        "Either an earlier refresh found the object gone, or the program does not declare the same resources on every run. " +
          "`pulumi stack history` shows whether a refresh ran.",
      )
    : { origin: "program" };
}

function deletion({ state }: PlannedResource, { sources, unchanged, isPaired }: Circumstances): Attribution {
  if (state.delete) return unknownOrigin("`pulumi stack history` shows the deployment that replaced it.");
  if (sources.plan.mayBeRefresh) {
    const note =
      "Either the program no longer declares it, or this plan is of a refresh that found it gone. " +
      "A preview with `--show-sames` tells.";
    return { ...unknownOrigin(note), mayBeDrift: true };
  }
  return unchanged && !isPaired
    ? {
        origin: "program",
        originNote:
          "The program is unchanged, but did not declare it in this run. Look for a name that varies, " +
          "or for a resource that is declared inside an `apply`, which a preview skips while its value is unknown.",
      }
    : { origin: "program" };
}

/** Who moved, for a resource as a whole. Of a replacement, only what forces it counts. */
export function originOfResource(
  planned: PlannedResource,
  changes: readonly ExplainedChange[],
  circumstances: Circumstances,
): Attribution {
  switch (planned.operation) {
    case "create":
      return creation(planned, circumstances);
    case "delete":
      return deletion(planned, circumstances);
    case "import":
      return { origin: "program" };
    case "replace":
      return (
        fromChanges(changes.filter(({ forcesReplacement }) => forcesReplacement)) ??
        byEngine(planned, circumstances.sources)
      );
    case "update":
      return fromChanges(changes) ?? hiddenOrigin("`pulumi preview --diff` shows the provider's own account.", planned);
  }
}
