// What the classic provider's planned major does to inputs. All of it is a forecast.
import { type InputChange, nextMajorChangesOf } from "../catalog/tables";
import { type Path, toPath } from "../model/property-path";
import { readInputs } from "../model/read-inputs";
import { type Field, valueAt } from "../model/select";
import type { ResourceType } from "../model/type-token";
import { isEmpty, isList, isObject, UNKNOWN, type Value } from "../model/value";
import { planEncoding, stateEncoding } from "../../cli/input/stored-values";
import { allOf, oneOf } from "../model/lists";
import { shownDefault } from "./default-changes";
import { withRisk } from "./input-changes";
import { nameOf } from "../../cli/upgrade/releases";
import { cautionOnRename } from "./renames";
import type { Change } from "../../cli/upgrade/report";
import type { Upgrade } from "./upgrade";

type Planned<Kind extends InputChange["change"]> = Extract<InputChange, { change: Kind }>;

const quoted = (names: readonly string[]): string[] => names.map((name) => `\`${name}\``);

/** `heir` is the resource's type in the newest release. */
export function plannedChanges(upgrade: Upgrade, heir: ResourceType): Change[] {
  const planned = nextMajorChangesOf(heir);
  const removals = planned.flatMap((each) =>
    each.change === "removed" && setByProgram(each, upgrade).length > 0 ? each : [],
  );
  // The advice on a removed input names its successors already.
  const successors = new Set(removals.flatMap(({ use = [] }) => use));
  const changes = [
    ...removals.map((each) => removed(each, planned, upgrade, heir)),
    ...planned.flatMap((each) => (successors.has(each.path) ? [] : (otherChange(each, upgrade, heir) ?? []))),
  ];
  return changes.map((change) => ({ ...change, forecast: true }));
}

/** Where state does not say what the provider filled in, its default is taken to be its own. */
function setByProgram(planned: Planned<"removed" | "required">, { resource, state }: Upgrade): Field[] {
  const isMarked = state.inputs?.__defaults !== undefined;
  return resource
    .all(planned.path)
    .filter(({ path, value }) => !resource.isDefaulted(path) && (isMarked || value !== planned.providerDefault));
}

/** The places where the program writes the object around an input, and leaves the input out. */
function leftOut(pattern: string, { resource }: Upgrade): Path[] {
  const steps = toPath(pattern);
  return resource
    .all(steps.slice(0, -1))
    .filter(({ value }) => isObject(value))
    .map(({ path }) => [...path, ...steps.slice(-1)])
    .filter((path) => !resource.isIgnored(path) && (resource.get(path) === undefined || resource.isDefaulted(path)));
}

function removed(
  planned: Planned<"removed">,
  all: readonly InputChange[],
  upgrade: Upgrade,
  heir: ResourceType,
): Change {
  const { path, use = [], useTypes = [], onlyWithUpgrade } = planned;
  const release = nameOf(upgrade.target);
  if (use.includes(path)) {
    const problem = `In ${release}, \`${path}\` takes another form.`;
    return { kind: "reshaped-input", outcome: "edit", path, problem, advice: "Rewrite it as you upgrade." };
  }
  const when = onlyWithUpgrade ? "As you upgrade," : "Before you upgrade,";
  const [to] = use;
  if (to === undefined) {
    const step =
      useTypes.length > 0 ? `move the setting to a resource of the type ${oneOf(quoted(useTypes))}` : "remove it";
    const problem = `${release} does not have the input \`${path}\`.`;
    return { kind: "removed-input", outcome: "edit", path, problem, advice: `${when} ${step}.` };
  }

  const problem = `${release} has ${allOf(quoted(use))} in place of \`${path}\`.`;
  const change = {
    kind: "renamed-input",
    path,
    to,
    problem,
    advice: `${when} move the setting there.${cautionOnRename(path, to)}`,
  } as const;
  if (!all.some((each) => each.change === "now-replaces" && use.includes(each.path))) {
    return withRisk(toPath(to), upgrade, heir, change);
  }
  const advice = `${change.advice} In ${release}, a change of the new input replaces the resource.`;
  return { ...change, outcome: "may-replace", advice };
}

function otherChange(planned: InputChange, upgrade: Upgrade, heir: ResourceType): Change | undefined {
  const { resource, state, target } = upgrade;
  const { path } = planned;
  switch (planned.change) {
    case "required": {
      const [missing] = leftOut(path, upgrade);
      if (!missing || (planned.with !== undefined && resource.written(planned.with).length === 0)) return undefined;
      return withRisk(missing, upgrade, heir, {
        kind: "required-input",
        path,
        problem: `${nameOf(target)} requires \`${path}\`, which the program does not set.`,
        advice: `${planned.onlyWithUpgrade ? "As" : "Before"} you upgrade, set it to the value that the resource has in Azure.`,
      });
    }
    case "values-removed": {
      const isRemoved = (value: Value): boolean =>
        isList(value) ? value.some(isRemoved) : typeof value === "string" && planned.values.includes(value);
      if (!resource.all(path).some(({ value }) => isRemoved(value))) return undefined;
      const problem = `${nameOf(target)} does not accept the value that \`${path}\` has.`;
      return withRisk(toPath(path), upgrade, heir, {
        kind: "removed-value",
        path,
        problem,
        advice: "Choose another one.",
      });
    }
    case "no-longer-computed": {
      const outputs = readInputs(state.outputs, stateEncoding).values;
      const isSet = (value: Value | undefined): boolean =>
        value !== UNKNOWN && value !== false && value !== 0 && !isEmpty(value);
      if (!leftOut(path, upgrade).some((at) => resource.get(at) === undefined && isSet(valueAt(outputs, at))))
        return undefined;
      return {
        kind: "dropped-default",
        outcome: "edit",
        path,
        problem: `The program leaves \`${path}\` out, and ${nameOf(target)} then no longer keeps the value that Azure has.`,
        advice: "Before you upgrade, set it to the value in state, or name it in `ignoreChanges`.",
      };
    }
    case "default":
      return newDefault(planned, upgrade, heir);
    default:
      return undefined;
  }
}

function newDefault({ path, from, to }: Planned<"default">, upgrade: Upgrade, heir: ResourceType): Change | undefined {
  const places = leftOut(path, upgrade);
  if (places.length === 0 || to === undefined || to === "") return undefined;
  const news = `${nameOf(upgrade.target)} fills in ${shownDefault(to)} for \`${path}\``;
  if (from !== undefined) {
    const problem = `${news}, and not ${shownDefault(from)}. A deployed resource keeps its value, but a new stack gets the new one.`;
    return { kind: "changed-default", outcome: "none", path, from, to, problem };
  }
  // A secret stays hidden: "another value" than `true` would give it away.
  const outputs = readInputs(upgrade.state.outputs, planEncoding).values;
  const live = places.map((at) => valueAt(outputs, at));
  // State from an earlier release holds the same setting under the name that goes.
  const isRenamed = nextMajorChangesOf(heir).some((each) => each.change === "removed" && each.use?.includes(path));
  if (live.every((value) => value === to || (isRenamed && value === undefined))) return undefined;
  const isOther = live.some((value) => value !== undefined && value !== UNKNOWN && value !== to);
  const effect = isOther
    ? "The resource has another value, which that would overwrite."
    : "State does not show the resource's value.";
  const advice = "To keep the resource as it is, set the input to the value that it has in Azure.";
  return {
    kind: "added-default",
    outcome: isOther ? "edit" : "unknown",
    path,
    to,
    problem: `${news}, which has no default today. ${effect}`,
    advice,
  };
}
