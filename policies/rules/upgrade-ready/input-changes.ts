// What the classic provider's next major version changes in a resource's inputs, where a program can prepare today.
import { type InputChange, NEXT_CLASSIC_MAJOR, nextMajorChangesOf, nextMajorSource } from "../../catalog/tables";
import { isNewerThanCatalog, releasesOf } from "../../catalog/releases";
import { forcesReplacement } from "../../facts/replacement";
import { near, reached } from "../../facts/conditions";
import type { Edit, Finding } from "../../model/finding";
import { type Path, toPath } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import type { Field } from "../../model/select";
import { isObject } from "../../model/value";
import { isMadeBySdk } from "../no-deprecated/input-uses";
import { alsoAt, className, classNames, inputNames, riskOfEdit, riskOfNewValue } from "../../lifecycle/wording";
import { forecastOf, removalOf } from "./type-changes";

type Kind = "removed-input" | "required-input" | "removed-value";
type Of<Change extends InputChange["change"]> = Extract<InputChange, { change: Change }>;

/** Where a change applies, and what to say about the first of those places. */
interface Forecast {
  readonly kind: Kind;
  readonly paths: readonly Path[];
  readonly problem: (input: string) => string;
  readonly advice: (path: Path) => string;
  readonly edit?: (path: Path) => Edit | undefined;
}

const RELEASE = `azure ${NEXT_CLASSIC_MAJOR}`;

export function* inputChangesOf(resource: Resource): Generator<Finding<Kind>> {
  const { type, provider } = resource;
  const changes = nextMajorChangesOf(type);
  // The forecast starts from the newest major. An older provider lacks the inputs that it would ask for.
  if (changes.length === 0 || provider.version?.[0] !== NEXT_CLASSIC_MAJOR - 1) return;
  if (removalOf(type) || isMadeBySdk(resource)) return;

  for (const change of changes) {
    const forecast = forecastFor(resource, change);
    const [path, ...others] = forecast?.paths ?? [];
    if (!forecast || !path) continue;
    const input = `this input of ${className(type.token)}`;
    yield {
      kind: forecast.kind,
      consequence: "blocks-upgrade",
      path,
      isRemoval: forecast.kind !== "required-input",
      source: nextMajorSource(),
      problem: `${RELEASE} is expected to ${forecast.problem(input)}.${alsoAt(others)} ${forecastOf(RELEASE)}`,
      advice: forecast.advice(path),
      edit: forecast.edit?.(path),
    };
  }
}

function forecastFor(resource: Resource, change: InputChange): Forecast | undefined {
  if ("onlyWithUpgrade" in change) return undefined;
  if (change.change === "removed") return removedInput(resource, change);
  if (change.change === "required") return requiredInput(resource, change);
  return change.change === "values-removed" ? removedValue(resource, change) : undefined;
}

/** Without marks, a value that equals the provider's default may be the provider's. */
const programFields = (resource: Resource, { path, providerDefault }: Of<"removed" | "values-removed">): Field[] =>
  resource.written(path).filter(({ value }) => resource.marks !== undefined || value !== providerDefault);

function removedInput(resource: Resource, change: Of<"removed">): Forecast {
  const { use = [], useTypes } = change;
  function adviceFor(inputs: readonly Path[]): string {
    const successors = inputs.flatMap((path) => use.map((each) => near(each, path)));
    const risk = riskOfEdit(resource.type, [...inputs, ...successors]);
    if (successors.length > 0) return `Use ${inputNames(successors)} instead${ifMissing(resource)}.${risk}`;
    if (useTypes)
      return `Move the setting to a separate ${classNames(useTypes)} resource${ifMissing(resource)}.${risk}`;
    return `Remove it, since it has no successor.${risk}`;
  }
  return {
    kind: "removed-input",
    paths: programFields(resource, change).map(({ path }) => path),
    problem: (input) => `drop ${input}`,
    advice: (path) => adviceFor([path]),
    edit: (path) => (use.length > 0 ? { name: use.join(), inputs: [path], adviceFor } : undefined),
  };
}

function requiredInput(resource: Resource, change: Of<"required">): Forecast {
  const pattern = toPath(change.path);
  const places = reached(resource, pattern.slice(0, -1))
    .filter(({ value }) => isObject(value))
    .map(({ path }) => [...path, ...pattern.slice(-1)]);
  const isLeftOut = (path: Path): boolean =>
    !resource.isIgnored(path) && (resource.get(path) === undefined || resource.isDefaulted(path));
  const isNeeded = change.with === undefined || (resource.get(change.with) ?? "") !== "";
  return {
    kind: "required-input",
    paths: places.filter((path) => isNeeded && isLeftOut(path) && !hasPredecessor(resource, change, path)),
    problem: (input) => `require ${input}${change.with ? ` where \`${change.with}\` is set` : ""}`,
    advice: (path) =>
      `Set it now${ifMissing(resource)}. On a deployed stack, use the value that the resource already has.` +
      (forcesReplacement(resource.type, path) ? " Another value can replace the resource." : ""),
  };
}

/** The finding about the input that it succeeds already asks for it. */
const hasPredecessor = (resource: Resource, required: Of<"required">, place: Path): boolean =>
  nextMajorChangesOf(resource.type).some((each) => {
    if (each.change !== "removed" || !each.use?.includes(required.path)) return false;
    const path = near(each.path, place);
    return resource.isIgnored(path) || (resource.get(path) !== undefined && !resource.isDefaulted(path));
  });

function removedValue(resource: Resource, change: Of<"values-removed">): Forecast {
  const values = change.values.map((each) => `\`${each}\``).join(" or ");
  const isDefault = change.values.some((each) => each === change.providerDefault);
  return {
    kind: "removed-value",
    paths: programFields(resource, change)
      .filter(({ value }) => change.values.some((each) => each === value))
      .map(({ path }) => path),
    problem: (input) => `refuse ${values} for ${input}`,
    advice: (path) =>
      isDefault
        ? "Leave the input out, which means the same."
        : `Use another value. ${riskOfNewValue(resource.type, path)}`,
  };
}

/** The table does not say which release of the major added an input. */
function ifMissing({ type, provider: { version } }: Resource): string {
  const isCurrent = isNewerThanCatalog(type, version) || version?.[1] === releasesOf(type.provider).at(-1)?.[1];
  return isCurrent ? "" : ` (upgrade to the newest azure ${NEXT_CLASSIC_MAJOR - 1} first if yours lacks that)`;
}
