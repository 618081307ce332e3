// The values that an SDK fills in. In state they look like the program's own.
import type { Property, Shape } from "../catalog/shapes";
import { replacementOf } from "../facts/replacement";
import { memoise } from "../model/memoise";
import { type Path, WILDCARD } from "../model/property-path";
import type { ResourceType } from "../model/type-token";
import { isWord, UNKNOWN, type ValueObject } from "../model/value";
import type { Change, Outcome } from "./change";
import { earlierOf, type InputPlace, shownPathOf } from "./input-places";
import type { Upgrade } from "./upgrade";

type Default = NonNullable<Property["sdkDefault"]>;
type ObjectPlace = InputPlace<ValueObject>;

const namesWithDefaults = memoise((shape: Shape): string[] =>
  [...(shape.properties ?? [])].flatMap(([name, { sdkDefault }]) => (sdkDefault === undefined ? [] : name)),
);

export const shownDefault = (value: Default): string => `\`${JSON.stringify(value)}\``;

/** The Node.js SDK fills in nothing inside a list or a map. */
const isLeftAlone = ({ pattern }: InputPlace, { deployed }: Upgrade): boolean =>
  deployed.isFromNode && pattern.includes(WILDCARD);

/** Whether the input holds what an earlier SDK fills in. A secret is the program's own, and is never compared. */
export const mayBeSdkDefault = (name: string, place: ObjectPlace, upgrade: Upgrade): boolean =>
  earlierOf(place, name).some(({ sdkDefault }) => sdkDefault !== undefined && sdkDefault === place.value[name]) &&
  !upgrade.resource.mayBeSecret([...place.path, name]) &&
  !isLeftAlone(place, upgrade);

export function defaultChanges(place: ObjectPlace, upgrade: Upgrade, newType: ResourceType): Change[] {
  const { value: object, before, after } = place;
  const names = [after, ...before].flatMap(namesWithDefaults);
  return [...new Set(names)].flatMap((name) => {
    const property = after.properties?.get(name);
    const next = property?.sdkDefault;
    if (object[name] === next || upgrade.resource.isIgnored([...place.path, name])) return [];
    if (mayBeSdkDefault(name, place, upgrade)) return altered(name, place, upgrade, newType);
    // Where every earlier SDK had a default and state lacks it, the program's language fills in none.
    const isNew = before.length === 0 || before.some((shape) => shape.properties?.get(name)?.sdkDefault === undefined);
    const isAdded = next !== undefined && isNew && !Object.hasOwn(object, name) && !property?.required;
    return isAdded && !isLeftAlone(place, upgrade) ? added(name, next, place, upgrade, newType) : [];
  });
}

interface Consequence {
  readonly outcome: Outcome;
  readonly text: string;
}

function consequenceOf(path: Path, { deployed }: Upgrade, newType: ResourceType): Consequence {
  if (deployed.replacesOnChange(path)) {
    return {
      outcome: "replaces",
      text: "The option `replaceOnChanges` covers this input, so that replaces the resource.",
    };
  }
  const consequences: Record<ReturnType<typeof replacementOf>, Consequence> = {
    replaces: { outcome: "replaces", text: "A change of this input replaces the resource." },
    "may-replace": { outcome: "may-replace", text: "A change of this input may replace the resource." },
    unknown: {
      outcome: "unknown",
      text: "The catalog cannot tell whether a change of this input replaces the resource.",
    },
    updates: { outcome: "update", text: "A change of this input is an update in place." },
  };
  return consequences[replacementOf(newType, path)];
}

function added(name: string, value: Default, place: ObjectPlace, upgrade: Upgrade, newType: ResourceType): Change {
  const [path, at] = [shownPathOf(place, name), [...place.path, name]];
  const { outcome, text } = consequenceOf(at, upgrade, newType);
  const isInList = place.pattern.includes(WILDCARD);
  const news = `The SDK starts to fill in ${shownDefault(value)} for \`${path}\`${isInList ? ", in languages that do so inside a list or a map" : ""}.`;
  const change = { kind: "added-default", path, to: value } as const;

  // Azure may return a list in another order, so only a value outside of lists is compared.
  const live = isInList ? undefined : upgrade.deployed.outputAt(at);
  // The provider forgives a new input that equals its output, but only at the top level.
  if (live === value && !upgrade.deployed.replacesOnChange(at) && (at.length === 1 || outcome === "update")) {
    return { ...change, outcome: "update", problem: `${news} The resource has that value already.` };
  }
  if (live !== undefined && live !== UNKNOWN && live !== value) {
    return {
      ...change,
      outcome: outcome === "update" || outcome === "unknown" ? "edit" : outcome,
      problem: `${news} The resource has another value in Azure, which that would overwrite. ${text}`,
      advice: "Before you upgrade, set the input to the value in state, or name it in `ignoreChanges`.",
    };
  }
  return {
    ...change,
    outcome: outcome === "replaces" && at.length > 1 ? "may-replace" : outcome,
    problem: `${news} ${text}`,
    advice: outcome === "update" ? undefined : `To leave it unset, name \`${path}\` in \`ignoreChanges\`.`,
  };
}

/** State cannot tell the SDK's value from the same one in the program, so no replacement is certain. */
function altered(name: string, place: ObjectPlace, upgrade: Upgrade, newType: ResourceType): Change {
  const [path, from] = [shownPathOf(place, name), place.value[name] as Default];
  const property = place.after.properties?.get(name);
  const to = property?.sdkDefault;
  const change = { kind: to === undefined ? "dropped-default" : "changed-default", path, from, to } as const;
  if (!property) {
    const problem = `The input \`${path}\` is gone, and with it the SDK's default, ${shownDefault(from)}.`;
    return { ...change, outcome: "update", problem, advice: "If the program sets the input itself, remove it." };
  }

  const { outcome, text } = consequenceOf([...place.path, name], upgrade, newType);
  const news =
    to === undefined
      ? `The SDK stops filling in ${shownDefault(from)} for \`${path}\`${property.required ? ", and requires the input" : ""}.`
      : `The SDK's default for \`${path}\` changes from ${shownDefault(from)} to ${shownDefault(to)}.`;
  // Another value changes a live setting, which is more than a harmless update.
  const isOther = to !== undefined && !isWord(String(to), String(from));
  const needsEdit = (property.required || isOther) && (outcome === "update" || outcome === "unknown");
  return {
    ...change,
    outcome: needsEdit ? "edit" : outcome === "replaces" ? "may-replace" : outcome,
    problem: `${news} ${text}`,
    advice: `To keep it as it is, make sure that the program sets it to ${shownDefault(from)}.`,
  };
}
