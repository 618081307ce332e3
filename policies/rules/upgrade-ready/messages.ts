// The changes of an upgrade that a program can prepare for, as findings. Their advice is the lifecycle's own.
import { thoroughContentsOf } from "../../azure/api-versions/contents";
import { ownPinOf } from "../../azure/api-versions/uses";
import { withLosses } from "../../azure/api-versions/wording";
import { identify } from "../../catalog/generated-data";
import { nextMajorSource } from "../../catalog/tables";
import { typeAt, typeInRelease } from "../../catalog/type-in-release";
import type { Change } from "../../lifecycle/change";
import { removedInput } from "../../lifecycle/planned-changes";
import type { Removal } from "../../lifecycle/successors";
import type { Upgrade } from "../../lifecycle/upgrade";
import { alsoAt, className, classNames, otherInputsOf, plannedInWords, shortNameOf } from "../../lifecycle/wording";
import type { ApiVersion } from "../../model/api-version";
import type { Finding } from "../../model/finding";
import type { ResourceType } from "../../model/type-token";

const SEE_UPGRADE =
  "Change these types when you upgrade the provider. First run `pulumi stack export | azure-steady upgrade -`, which " +
  "lists the edit for each resource, and any alias that it needs so that Pulumi does not replace it.";

const forecastOf = (release: string): string => `This is a forecast until ${release} is released.`;

/** The finding for a type from the module of one API version. */
export function explicitVersionFinding(
  { kind, advice = "", detail }: Change,
  { resource, target }: Upgrade,
  version: ApiVersion,
): Finding<"explicit-version"> {
  const [release, name, isGone] = [shortNameOf(target), className(resource.type.token), kind === "removed-type"];
  const next = detail?.destination?.apiVersion;
  return {
    kind: "explicit-version",
    consequence: "blocks-upgrade",
    path: [],
    problem:
      `${name} comes from the module for API version ${version.text}. ${release} has no such modules` +
      `${isGone ? " and does not have the type at all" : ""}, so the program cannot upgrade to that release.`,
    advice: next ? withLosses(advice, next, thoroughContentsOf(ownPinOf(resource.type, version), resource)) : advice,
    // A type that goes away needs a step of its own before the upgrade.
    sharedCause: isGone
      ? undefined
      : {
          on: "provider",
          problem: `${release} has no modules for single API versions, from which the program takes`,
          subject: `${name} at ${version.text}`,
          advice: SEE_UPGRADE,
        },
  };
}

/** The finding for a default type that the target lacks. */
export function typeFinding(
  change: Change,
  type: ResourceType,
  { target, source }: Removal,
): Finding<"moved-type" | "removed-type"> {
  const [release, name, successors] = [shortNameOf(target), className(type.token), change.detail?.successors ?? []];
  const advice = `${change.advice ?? ""}${otherInputsOf(type, successors)}`;
  const kind = change.kind === "moved-type" ? change.kind : "removed-type";
  const finding = { kind, consequence: "blocks-upgrade", path: [], source } as const;
  const { described } = typeInRelease(type);
  const canMoveToday = described && successors.some((token) => typeAt(identify(token), described));
  if (kind === "removed-type" || target.isForecast || canMoveToday) {
    const problem = target.isForecast
      ? `${release} is expected to drop ${name}. ${forecastOf(release)}`
      : `${release} does not have ${name}, so the program must change before it can use that release.`;
    return { ...finding, isRemoval: true, problem, advice };
  }
  const move = `${name} is ${classNames(successors)}`;
  return {
    ...finding,
    problem: `In ${release}, ${move}.`,
    advice: `Change the type when you upgrade. ${advice}`,
    sharedCause: { on: "provider", problem: `In ${release},`, subject: move, advice: SEE_UPGRADE },
  };
}

const INPUT_KINDS = {
  removed: "removed-input",
  required: "required-input",
  "values-removed": "removed-value",
} as const;

/** There is none for a change that only the upgrade itself can make, or that needs state to be judged. */
export function inputFinding(
  { advice = "", detail }: Change,
  upgrade: Upgrade,
): Finding<(typeof INPUT_KINDS)[keyof typeof INPUT_KINDS]> | undefined {
  const { resource, target } = upgrade;
  const { planned, places = [] } = detail ?? {};
  const [path, ...others] = places.filter((place) => !resource.isIgnored(place));
  if (!planned || !path || "onlyWithUpgrade" in planned) return undefined;
  if (planned.change !== "removed" && planned.change !== "required" && planned.change !== "values-removed")
    return undefined;

  const release = shortNameOf(target);
  const step = plannedInWords(planned, `this input of ${className(resource.type.token)}`);
  return {
    kind: INPUT_KINDS[planned.change],
    consequence: "blocks-upgrade",
    path,
    isRemoval: planned.change !== "required",
    source: nextMajorSource(),
    problem: `${release} is expected to ${step}.${alsoAt(others)} ${forecastOf(release)}`,
    advice,
    edit:
      planned.change === "removed" && planned.use
        ? {
            name: planned.use.join(),
            inputs: [path],
            adviceFor: (inputs) => removedInput(planned, inputs, upgrade, resource.type).advice ?? "",
          }
        : undefined,
  };
}
