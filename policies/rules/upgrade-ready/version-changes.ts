import { retirementOf } from "../../azure/api-versions/retirements";
import { thoroughContentsOf } from "../../azure/api-versions/contents";
import {
  defaultUseOf,
  GENERIC_RESOURCE,
  holdsTemplates,
  ownPinOf,
  pinsOf,
  placeOf,
  type VersionUse,
} from "../../azure/api-versions/uses";
import { hasCurrentType, isAliasedBy, moveOf } from "../../lifecycle/moves";
import { type ApiVersion, hasVersion } from "../../model/api-version";
import type { Finding } from "../../model/finding";
import type { Resource } from "../../model/resource";
import type { ResourceType } from "../../model/type-token";
import { bestStep, newestChoices } from "../../azure/api-versions/choices";
import { Steps, withoutLastingVersion } from "../../azure/api-versions/steps";
import {
  addPackage,
  aliasNeeded,
  newestRelease,
  retirementOpening,
  shownVersion,
  ofSubject,
  withCaution,
  withLosses,
} from "../../azure/api-versions/wording";
import { className } from "../../lifecycle/wording";
import { type Advice, SEE_UPGRADE, withoutSuccessor } from "./type-changes";

/** The way off a per-version module. */
export function explicitVersionOf(resource: Resource, version: ApiVersion): Advice<"explicit-version"> {
  const { type } = resource;
  const isGone = !hasCurrentType(type) && moveOf(type) !== undefined;
  return {
    kind: "explicit-version",
    problem:
      `${className(type.token)} comes from the module for API version ${version.text}. ${newestRelease(type)} has no such modules` +
      `${isGone ? " and does not have the type at all" : ""}, so the program cannot upgrade to that release.`,
    advice: isGone ? withoutSuccessor(type) : successorOfModule(resource, version),
    // A type that goes away needs a step of its own before the upgrade.
    sharedCause: isGone
      ? undefined
      : {
          on: "provider",
          problem: `${newestRelease(type)} has no modules for single API versions, from which the program takes`,
          subject: `${className(type.token)} at ${version.text}`,
          advice: SEE_UPGRADE,
        },
  };
}

/** It keeps the API version where the newest release still offers it, and never goes back to an older one. */
function successorOfModule(resource: Resource, version: ApiVersion): string {
  const use = ownPinOf(resource.type, version);
  const [choices, contents] = [newestChoices(use.subject), thoroughContentsOf(use, resource)];
  const target = hasVersion(choices.versions, version) ? version : bestStep(version.date, choices, contents);
  if (!target) {
    const fallback = `Use \`${GENERIC_RESOURCE}\`, since no local package is known to be as new as ${version.text}.`;
    return `${fallback} Retain the resource and import it under that type, or it is replaced.`;
  }
  return withLosses(stepOffModule(resource.type, target, hasVersion(choices.defaults, target)), target, contents);
}

function stepOffModule(type: ResourceType, target: ApiVersion, isDefault: boolean): string {
  if (!isDefault) {
    return `As you upgrade, run ${addPackage(type.id, target)}. ${aliasNeeded(type.token)}`;
  }
  const state = isAliasedBy(type, type.id)
    ? "its alias carries the state over"
    : `it needs an alias to \`${type.token}\`, or the resource can be replaced`;
  return (
    `As you upgrade, use the default type \`${type.id}\`, which is at ${target.text}: ${state}. ` +
    `To keep a pin instead, run ${addPackage(type.id, target)}, with an alias to the old type.`
  );
}

/** A provider's default that Microsoft retires. */
export function* retiringDefaultOf(resource: Resource, now: Date): Iterable<Finding<"retiring-default">> {
  const use = defaultUseOf(resource);
  const notice = use?.version && retirementOf(use.subject.armTypes, use.version);
  if (!use?.version || !notice) return;

  const { module, token } = resource.type;
  const [opening, version] = [retirementOpening(notice, now), shownVersion(use.version, use)];
  yield {
    kind: "retiring-default",
    consequence: "fails",
    path: [],
    about: placeOf(use).about,
    deadline: notice.on,
    source: notice.source,
    problem: `${opening} API version ${version}, which is the provider's default for ${className(token)}.`,
    advice: withCaution(stepFrom(use.version, use, resource) ?? withoutLastingVersion(use, notice.use), notice),
    sharedCause: {
      on: "stack",
      problem: `${opening} the provider's default API version for these \`${module}\` types:`,
      subject: `${className(token)} (${version})`,
    },
  };
}

/** The `existing` references of templates whose version Microsoft retires. They deploy nothing, so they do not block. */
export function* retiringReferencesOf(resource: Resource, now: Date): Iterable<Finding<"retiring-reference">> {
  for (const use of holdsTemplates(resource.type) ? resource.derive(pinsOf).uses : []) {
    const notice = use.existing && use.version && retirementOf(use.subject.armTypes, use.version);
    if (!use.version || !notice) continue;
    yield {
      kind: "retiring-reference",
      consequence: "fails",
      ...placeOf(use),
      deadline: notice.on,
      source: notice.source,
      problem: `${retirementOpening(notice, now)} API version ${shownVersion(use.version, use)}${ofSubject(use)}, with which the template refers to an existing resource.`,
      advice: stepFrom(use.version, use, resource) ?? withoutLastingVersion(use, notice.use),
    };
  }
}

function stepFrom({ date }: ApiVersion, use: VersionUse, resource: Resource): string | undefined {
  const steps = new Steps(use, resource);
  const target = steps.bestSince(date);
  return target ? steps.to(target) : steps.beyondMajor(date);
}
