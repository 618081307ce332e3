import { retirementOf } from "../../azure/api-retirements";
import { subjectOfType } from "../../azure/api-subject";
import { defaultUseOf, GENERIC_RESOURCE, placeOf } from "../../azure/api-version-uses";
import { hasCurrentType, isAliasedBy, moveOf } from "../../facts/catalog/moves";
import { type ApiVersion, hasVersion } from "../../model/api-version";
import type { Resource } from "../../model/resource";
import type { ResourceType } from "../../model/type-token";
import { bestSince, choicesFor, newestChoices } from "../api-versions/choices";
import {
  addPackage,
  aliasNeeded,
  newestRelease,
  retirementNotice,
  shownVersion,
  stepBeyondChoices,
  stepTo,
  withCaution,
} from "../api-versions/wording";
import { type Advice, withoutSuccessor } from "./type-changes";

/** The way off a per-version module. */
export function explicitVersionOf(type: ResourceType, version: ApiVersion): Advice<"explicit-version"> {
  const isGone = !hasCurrentType(type) && moveOf(type) !== undefined;
  return {
    kind: "explicit-version",
    problem: `${newestRelease(type)} has no per-version modules${isGone ? " and no longer has this type" : ""}, so the program cannot upgrade to it.`,
    advice: isGone ? withoutSuccessor(type) : successorOfModule(type, version),
  };
}

/** It keeps the API version where the newest release still offers it, and never goes back to an older one. */
function successorOfModule(type: ResourceType, version: ApiVersion): string {
  const choices = newestChoices(subjectOfType(type));
  const target = hasVersion(choices.versions, version) ? version : bestSince(version.date, choices);
  if (!target) {
    const fallback = `Use \`${GENERIC_RESOURCE}\`, since no local package is known to be as new as ${version.text}.`;
    return `${fallback} Retain the resource and import it under that type, or it is replaced.`;
  }
  if (!hasVersion(choices.defaults, target)) {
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
export function retiringDefaultOf(resource: Resource): Advice<"retiring-default"> | undefined {
  const use = defaultUseOf(resource);
  const notice = use?.version && retirementOf(use.subject.armTypes, use.version);
  if (!use?.version || !notice) return undefined;

  const here = bestSince(use.version.date, choicesFor(use, resource));
  return {
    kind: "retiring-default",
    about: placeOf(use).about,
    deadline: notice.on,
    source: notice.source,
    problem: `The provider's default API version for this type, ${shownVersion(use.version, use)}, ${retirementNotice(notice)}.`,
    advice: withCaution(here ? stepTo(here, use, resource) : stepBeyondChoices(notice, use, resource), notice),
  };
}
