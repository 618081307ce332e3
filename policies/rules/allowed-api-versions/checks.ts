import { retirementOf } from "../../azure/api-retirements";
import type { VersionUse } from "../../azure/api-version-uses";
import { isFutureMajor } from "../../facts/catalog/releases";
import { type ApiVersion, hasVersion } from "../../model/api-version";
import type { Finding } from "../../model/finding";
import type { Resource } from "../../model/resource";
import { bestSince, type Choices, choicesFor, isTyped } from "../api-versions/choices";
import {
  ofSubject,
  retirementNotice,
  shownVersion,
  stepBeyondChoices,
  stepTo,
  withCaution,
} from "../api-versions/wording";
import type { Options } from "./options";

/** A well-formed version in its place. */
interface Pin {
  readonly version: ApiVersion;
  readonly use: VersionUse;
  readonly resource: Resource;
  readonly choices: Choices;
}

type Fault<Kind extends string> =
  Pick<Finding<Kind>, "kind" | "problem" | "advice" | "deadline" | "source"> | undefined;
type VersionFault = Fault<"not-allowed" | "retiring-version" | "below-minimum" | "preview-version">;

/** The first thing that is wrong with a version. A key of `allow` has the last word. */
export function faultOf(version: ApiVersion, use: VersionUse, resource: Resource, options: Options): VersionFault {
  const allowed = options.allow?.versionsFor(use.subject) ?? [];
  if (hasVersion(allowed, version)) return undefined;
  if (allowed.length === 0 && use.source === "default") return undefined;
  const pin = { version, use, resource, choices: choicesFor(use, resource) };
  if (allowed.length > 0) return notAllowed(pin, allowed);
  return retiring(pin, options) ?? belowMinimum(pin, options) ?? needlessPreview(pin, options);
}

const titleOf = ({ version, use }: Pin): string =>
  `${use.source === "default" ? "The provider's default " : ""}API version ${shownVersion(version, use)}${ofSubject(use)}`;

/** Advice must not lead to the next finding. */
const floorOf = ({ version }: Pin, { minimum }: Options): string =>
  minimum && minimum.date > version.date ? minimum.date : version.date;

function notAllowed(pin: Pin, allowed: readonly ApiVersion[]): Fault<"not-allowed"> {
  const { version, use, resource, choices } = pin;
  const offered = allowed.filter((each) => hasVersion(choices.versions, each));
  const target =
    bestSince(version.date, { ...choices, versions: offered }) ??
    bestSince(version.date, { ...choices, versions: allowed });
  return {
    kind: "not-allowed",
    problem: `${titleOf(pin)} is not among those that \`allow\` gives this type: ${allowed.map(({ text }) => text).join(", ")}.`,
    advice: target
      ? stepTo(target, use, resource)
      : `They are all older, so have ${shownVersion(version, use)} added to \`allow\`.`,
  };
}

function retiring(pin: Pin, options: Options): Fault<"retiring-version"> {
  const { version, use, resource, choices } = pin;
  const notice = retirementOf(use.subject.armTypes, version);
  if (!notice) return undefined;
  const target = bestSince(floorOf(pin, options), choices) ?? bestSince(version.date, choices);
  const advice = target ? stepTo(target, use, resource) : stepBeyondChoices(notice, use, resource);
  return {
    kind: "retiring-version",
    deadline: notice.on,
    source: notice.source,
    problem: `${titleOf(pin)} ${retirementNotice(notice)}.`,
    advice: withCaution(advice, notice),
  };
}

function belowMinimum(pin: Pin, { minimum, preview }: Options): Fault<"below-minimum"> {
  const { version, use, resource, choices } = pin;
  if (!minimum || version.date >= minimum.date) return undefined;
  const target = bestSince(minimum.date, choices);
  // A floor never pushes a stable version to a preview.
  if (!target || (target.suffix && (!version.suffix || preview === "never"))) return undefined;
  return {
    kind: "below-minimum",
    problem: `${titleOf(pin)} is older than the minimum, ${minimum.text}.`,
    advice: stepTo(target, use, resource),
  };
}

function needlessPreview(pin: Pin, { preview }: Options): Fault<"preview-version"> {
  const { version, use, resource, choices } = pin;
  if (!version.suffix || preview === "always") return undefined;
  const best = bestSince(version.date, choices);
  const stable = best?.suffix ? undefined : best;
  const kind = "preview-version";
  if (preview === "never") {
    const problem = `${titleOf(pin)} is a preview, and \`preview\` is \`never\`.`;
    const noStep = "No stable version is known to be as new, so have this one added to `allow`, or drop the pin.";
    return { kind, problem, advice: stable ? stepTo(stable, use, resource) : noStep };
  }
  // The provider's own default passes when pinned too, and a later major may have another default.
  if (!stable || hasVersion(choices.defaults, version)) return undefined;
  if (isTyped(use) && isFutureMajor(resource.type, resource.provider.version)) return undefined;
  return {
    kind,
    problem: `${titleOf(pin)} is a preview, which Azure can withdraw at short notice, and the stable ${stable.text} is as new.`,
    advice: stepTo(stable, use, resource),
  };
}
