// The inputs that a resource sets and the target lacks, and those that the target requires.
import { inputsAt } from "../catalog/history";
import { replacementOf } from "../facts/replacement";
import { type Shape, shapeAt } from "../catalog/shapes";
import { memoise } from "../model/memoise";
import { formatPath, type Path } from "../model/property-path";
import { isObject, type ValueObject } from "../model/value";
import type { ResourceType } from "../model/type-token";
import { oneOf } from "../model/lists";
import { defaultChanges, mayBeSdkDefault } from "./default-changes";
import { earlierOf, fits, type Place, shownPathOf, visit } from "./input-places";
import { nameOf } from "../../cli/upgrade/releases";
import { cautionOnRename, isInUrl, successorOf } from "./renames";
import type { Change } from "../../cli/upgrade/report";
import type { Upgrade } from "./upgrade";

type ObjectPlace = Place<ValueObject>;

const shapeOf = memoise((type: ResourceType) => type.providerVersion && inputsAt(type, type.providerVersion));

const requiredIn = memoise(({ properties }: Shape): string[] =>
  [...(properties ?? [])].flatMap(([name, { required }]) => (required ? name : [])),
);

/** `heir` is a default type of the target. A change inside a list is there once for each member. */
export function inputChanges(upgrade: Upgrade, heir: ResourceType): Change[] {
  const { resource, origin } = upgrade;
  const after = shapeOf(heir);
  if (!after) return [];
  const changes: Change[] = [];
  visit(
    { value: resource.inputs, path: [], pattern: [], before: origin.shapes, after },
    {
      object: (place) => changes.push(...objectChanges(place, upgrade, heir), ...defaultChanges(place, upgrade, heir)),
      misfit: (place) => {
        // A value that fitted no earlier release either is not the upgrade's doing.
        const wasStray = place.before.length > 0 && !place.before.some((shape) => fits(place.value, shape));
        if (!wasStray && !resource.isDefaulted(place.path)) changes.push(reshaped(place, upgrade));
      },
    },
  );
  return changes;
}

function objectChanges(place: ObjectPlace, upgrade: Upgrade, heir: ResourceType): Change[] {
  const { resource, origin } = upgrade;
  const { value: object, path, before, after } = place;
  const lacking = Object.keys(object).filter((name) => {
    if (after.properties?.has(name) || (path.length === 0 && name === "azureApiVersion")) return false;
    return !resource.isDefaulted([...path, name]) && !mayBeSdkDefault(name, place, upgrade);
  });

  // A key that no release names is the program's own text, which may be a secret.
  const isNamed = (name: string): boolean => earlierOf(place, name).length > 0;
  const wasFreeForm = before.some((shape) => shape.any || shape.value);
  if (wasFreeForm && !lacking.every(isNamed)) return [reshaped(place, upgrade)];
  const mayName = !origin.isExact && !resource.mayBeSecret(path);
  const gone = lacking
    .filter((name) => mayName || isNamed(name))
    .map((name) => ({ name, successor: successorOf(name, place, upgrade) }));

  const isTakenOver = (required: string): boolean =>
    gone.some(({ name, successor }) => {
      const inner = object[name];
      return successor?.length === 0 ? isObject(inner) && Object.hasOwn(inner, required) : successor?.[0] === required;
    });
  const missing = requiredIn(after).filter((name) => isNewlyMissing(name, place, upgrade) && !isTakenOver(name));
  return [
    ...gone.map(({ name, successor }) =>
      successor ? renamed(name, successor, place, upgrade, heir) : removed(name, place, upgrade),
    ),
    ...missing.map((name) => required(name, place, upgrade, heir)),
  ];
}

function isNewlyMissing(name: string, place: ObjectPlace, { resource }: Upgrade): boolean {
  const path = [...place.path, name];
  if (Object.hasOwn(place.value, name) && !resource.isDefaulted(path)) return false;
  // State can lack what was required all along: a refresh or an import drops what Azure does not return.
  const wasRequired = place.before.length > 0 && place.before.every((shape) => shape.properties?.get(name)?.required);
  return !wasRequired && !resource.isIgnored(path);
}

function removed(name: string, place: Place, upgrade: Upgrade): Change {
  const path = shownPathOf(place, name);
  const problem = `${nameOf(upgrade.target)} does not have the input \`${path}\`.`;
  if (isInUrl(name, place, upgrade)) {
    const advice = "It seems to be part of the resource's id. Give its value to the input that takes its place.";
    return { kind: "removed-input", outcome: "may-replace", path, problem, advice };
  }
  const advice = "Remove it, and look in the type's documentation for another way to keep the setting.";
  return { kind: "removed-input", outcome: "edit", path, problem, advice };
}

function renamed(name: string, successor: Path, place: ObjectPlace, upgrade: Upgrade, heir: ResourceType): Change {
  const [path, to] = [shownPathOf(place, name), formatPath([...place.pattern, ...successor])];
  const release = nameOf(upgrade.target);
  if (successor.length === 0) {
    const problem = `${release} does not have the input \`${path}\`, and takes its properties one level up.`;
    return { kind: "renamed-input", outcome: "edit", path, problem, advice: "Move them there." };
  }
  const shape = shapeAt(place.after, successor);
  return withRisk([...place.path, ...successor], upgrade, heir, {
    kind: "renamed-input",
    path,
    to,
    problem: `${release} has \`${to}\` in place of \`${path}\`.`,
    advice: `Move the setting there${shape && !fits(place.value[name] ?? null, shape) ? `, as ${formOf(shape)}` : ""}.${cautionOnRename(path, to)}`,
  });
}

function required(name: string, place: Place, upgrade: Upgrade, heir: ResourceType): Change {
  const path = shownPathOf(place, name);
  return withRisk([...place.path, name], upgrade, heir, {
    kind: "required-input",
    path,
    problem: `${nameOf(upgrade.target)} requires \`${path}\`, which the program does not set.`,
    advice: "Set it to the value that the resource has in Azure.",
  });
}

/** A new input that forces replacement does no harm where state already holds its value. */
export function withRisk(path: Path, upgrade: Upgrade, heir: ResourceType, change: Omit<Change, "outcome">): Change {
  if (!["replaces", "may-replace"].includes(replacementOf(heir, path))) return { ...change, outcome: "edit" };
  const { state, resource } = upgrade;
  const isInState =
    resource.isDefaulted(path) || (path.length === 1 && Object.hasOwn(state.outputs ?? {}, path[0] ?? ""));
  const caution = isInState
    ? "Any value but the one in state can replace the resource."
    : "This input can force a replacement and is new to the state, so check the preview.";
  return { ...change, outcome: isInState ? "edit" : "may-replace", advice: `${change.advice ?? ""} ${caution}` };
}

function formOf({ scalar, member, value, properties }: Shape): string {
  const forms = [
    scalar && "a plain value",
    member && "a list",
    value && "a map",
    properties && "an object with fixed properties",
  ];
  return oneOf(forms.filter((form) => typeof form === "string"));
}

function reshaped(place: Place, { target }: Upgrade): Change {
  const path = shownPathOf(place);
  return {
    kind: "reshaped-input",
    outcome: "edit",
    path,
    problem: `In ${nameOf(target)}, \`${path}\` takes ${formOf(place.after)}.`,
    advice: "Write it in that form.",
  };
}
