import { retirementOf } from "../../azure/api-versions/retirements";
import { Steps, withoutLastingVersion } from "../../azure/api-versions/steps";
import { defaultUseOf, holdsTemplates, pinsOf, placeOf, type VersionUse } from "../../azure/api-versions/uses";
import { ofSubject, retirementOpening, shownVersion, withCaution } from "../../azure/api-versions/wording";
import { className } from "../../lifecycle/wording";
import type { ApiVersion } from "../../model/api-version";
import type { Finding } from "../../model/finding";
import type { Resource } from "../../model/resource";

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
