// What the classic provider's planned major does to inputs. All of it is a forecast.
import { type InputChange, nextMajorChangesOf } from "../catalog/tables";
import { near, reached } from "../facts/conditions";
import { allOf, oneOf, quoted } from "../model/lists";
import { type Path, toPath } from "../model/property-path";
import { compareProviderVersions } from "../model/provider-version";
import type { Resource } from "../model/resource";
import type { Field } from "../model/select";
import type { ResourceType } from "../model/type-token";
import { isEmpty, isList, isObject, UNKNOWN, type Value } from "../model/value";
import type { Change } from "./change";
import { shownDefault } from "./default-changes";
import { cautionOnRename } from "./renames";
import { riskOfEdit, riskOfNewValue, withRisk } from "./risk";
import { nameOf } from "./targets";
import type { Upgrade } from "./upgrade";
import { inputNames } from "./wording";

type Planned<Kind extends InputChange["change"]> = Extract<InputChange, { change: Kind }>;

/** `type` is the resource's type in the newest release. */
export function plannedChanges(upgrade: Upgrade, type: ResourceType): Change[] {
  return nextMajorChangesOf(type).flatMap((planned) => {
    const places = placesOf(planned, upgrade, type);
    const change = places.length > 0 ? changeFor(planned, places, upgrade, type) : undefined;
    return change ? { ...change, path: planned.path, forecast: true, detail: { planned, places } } : [];
  });
}

/** The inputs of the resource to which a row of the table applies. */
function placesOf(planned: InputChange, upgrade: Upgrade, type: ResourceType): Path[] {
  const { resource } = upgrade;
  switch (planned.change) {
    case "removed":
      return setByProgram(planned, upgrade).map(({ path }) => path);
    case "values-removed": {
      const isRemoved = (value: Value): boolean =>
        isList(value) ? value.some(isRemoved) : planned.values.some((each) => each === value);
      return setByProgram(planned, upgrade).flatMap(({ path, value }) => (isRemoved(value) ? [path] : []));
    }
    case "now-replaces":
      return [];
    default:
      if ("with" in planned && (resource.get(planned.with ?? []) ?? "") === "") return [];
      return leftOut(planned.path, resource).filter((place) => !hasPredecessor(planned.path, place, resource, type));
  }
}

/** Where nothing says what the provider filled in, a value that equals its default is taken to be its own. */
const setByProgram = (planned: Planned<"removed" | "values-removed">, { resource, deployed }: Upgrade): Field[] =>
  reached(resource, toPath(planned.path))
    .filter(({ path }) => !resource.isDefaulted(path) && !resource.mayBeGenerated(path))
    .filter(({ value }) => deployed.marksDefaults || value !== planned.providerDefault);

/** The places where the program writes the object around an input, and leaves the input out. */
function leftOut(pattern: string, resource: Resource): Path[] {
  const steps = toPath(pattern);
  return reached(resource, steps.slice(0, -1))
    .filter(({ value }) => isObject(value))
    .map(({ path }) => [...path, ...steps.slice(-1)])
    .filter((path) => !resource.isIgnored(path) && (resource.get(path) === undefined || resource.isDefaulted(path)));
}

/** Whether the program has an input that this one succeeds. The advice on that one already asks for it. */
const hasPredecessor = (pattern: string, place: Path, resource: Resource, type: ResourceType): boolean =>
  nextMajorChangesOf(type).some((each) => {
    if (each.change !== "removed" || !each.use?.includes(pattern)) return false;
    const path = near(each.path, place);
    return resource.isIgnored(path) || (resource.get(path) !== undefined && !resource.isDefaulted(path));
  });

function changeFor(planned: InputChange, places: Path[], upgrade: Upgrade, type: ResourceType): Change | undefined {
  const [release, input] = [nameOf(upgrade.target), `\`${planned.path}\``];
  switch (planned.change) {
    case "removed":
      return removedInput(planned, places, upgrade, type);
    case "required": {
      const when = planned.onlyWithUpgrade ? "as you upgrade" : `now${ifMissing(upgrade)}`;
      const problem = `${release} requires ${input}, which the program does not set.`;
      const advice = `Set it ${when}. On a deployed stack, use the value that the resource already has.`;
      return withRisk({ kind: "required-input", problem, advice }, { sets: places }, upgrade, type);
    }
    case "values-removed": {
      const change = {
        kind: "removed-value",
        problem: `${release} does not accept the value that ${input} has.`,
      } as const;
      if (planned.values.some((each) => each === planned.providerDefault))
        return { ...change, outcome: "edit", advice: "Leave the input out, which means the same." };
      const path = places[0] ?? [];
      return {
        ...change,
        outcome: riskOfEdit(type, [path]).outcome,
        advice: `Use another value. ${riskOfNewValue(type, path)}`,
      };
    }
    case "no-longer-computed": {
      const isSet = (value: Value | undefined): boolean =>
        value !== UNKNOWN && value !== false && value !== 0 && !isEmpty(value);
      if (!places.some((at) => upgrade.resource.get(at) === undefined && isSet(upgrade.deployed.outputAt(at))))
        return undefined;
      return {
        kind: "dropped-default",
        outcome: "edit",
        problem: `The program leaves ${input} out, and ${release} then no longer keeps the value that Azure has.`,
        advice: "Before you upgrade, set it to the value in state, or name it in `ignoreChanges`.",
      };
    }
    case "default":
      return newDefault(planned, places, upgrade, type);
    case "now-replaces":
      return undefined;
  }
}

/** The change for the input at these places, which may be those of several rows with one successor. */
export function removedInput(
  { path, use = [], useTypes, onlyWithUpgrade }: Planned<"removed">,
  places: readonly Path[],
  upgrade: Upgrade,
  type: ResourceType,
): Change {
  const release = nameOf(upgrade.target);
  const edit = { removes: places, sets: places.flatMap((place) => use.map((each) => near(each, place))) };
  const when = onlyWithUpgrade ? " as you upgrade" : ifMissing(upgrade);
  const [to] = use;
  if (use.includes(path)) {
    const problem = `In ${release}, \`${path}\` takes another form.`;
    return withRisk({ kind: "reshaped-input", problem, advice: "Rewrite it as you upgrade." }, edit, upgrade, type);
  }
  if (to === undefined) {
    const problem = `${release} does not have the input \`${path}\`.`;
    const advice = useTypes
      ? `Move the setting to a separate ${oneOf(useTypes.map(upgrade.spelling.type))} resource${when}.`
      : `Remove it${onlyWithUpgrade ? when : ""}, since it has no successor.`;
    return withRisk({ kind: "removed-input", problem, advice }, edit, upgrade, type);
  }
  const problem = `${release} has ${allOf(use.map(quoted))} in place of \`${path}\`.`;
  const advice = `Use ${inputNames(edit.sets)} instead${when}.${cautionOnRename(path, to)}`;
  return withRisk({ kind: "renamed-input", to, problem, advice }, edit, upgrade, type);
}

/** The table does not say which release of the newest major added an input. */
function ifMissing({ resource: { type }, target: { provider, held } }: Upgrade): string {
  const isCurrent = type.providerVersion && compareProviderVersions(type.providerVersion, [held[0], held[1], 0]) >= 0;
  return isCurrent ? "" : ` (upgrade to the newest ${provider} ${held[0]} first if yours lacks that)`;
}

function newDefault(
  { path, from, to }: Planned<"default">,
  places: Path[],
  upgrade: Upgrade,
  type: ResourceType,
): Change | undefined {
  if (to === undefined || to === "") return undefined;
  const news = `${nameOf(upgrade.target)} fills in ${shownDefault(to)} for \`${path}\``;
  if (from !== undefined) {
    const problem = `${news}, and not ${shownDefault(from)}. A deployed resource keeps its value, but a new stack gets the new one.`;
    return { kind: "changed-default", outcome: "none", from, to, problem };
  }
  const live = places.map(upgrade.deployed.outputAt);
  // State from an earlier release holds the same setting under the name that goes.
  const isRenamed = nextMajorChangesOf(type).some((each) => each.change === "removed" && each.use?.includes(path));
  if (live.every((value) => value === to || (isRenamed && value === undefined))) return undefined;
  const isOther = live.some((value) => value !== undefined && value !== UNKNOWN && value !== to);
  const effect = isOther
    ? "The resource has another value, which that would overwrite."
    : "State does not show the resource's value.";
  const advice = "To keep the resource as it is, set the input to the value that it has in Azure.";
  return {
    kind: "added-default",
    outcome: isOther ? "edit" : "unknown",
    to,
    problem: `${news}, which has no default today. ${effect}`,
    advice,
  };
}
