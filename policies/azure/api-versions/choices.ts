import { apiVersionsOf } from "../../catalog/api-versions";
import { typeInRelease } from "../../catalog/type-in-release";
import { type ApiVersion, hasVersion } from "../../model/api-version";
import type { Resource } from "../../model/resource";
import { type Contents, lostIn } from "./contents";
import { retirementOf } from "./retirements";
import { newestMajor, type Subject, versionsOf } from "./subject";
import { certainDefaultOf, type VersionUse } from "./uses";

/** The versions that a use could move to. */
export interface Choices {
  /** Oldest first. None is announced to retire. */
  readonly versions: readonly ApiVersion[];
  /** The provider's defaults for the type, retiring or not. */
  readonly defaults: readonly ApiVersion[];
}

/** The major of azure-native in which local packages took the place of explicit modules. */
export const LOCAL_PACKAGES_SINCE = 3;

export const isTyped = ({ source }: VersionUse): boolean => source === "token" || source === "default";

/** A typed resource can use the versions that its provider's major version offers. The generic resource and a template can use any. */
export function choicesFor(use: VersionUse, resource: Resource): Choices {
  const { subject } = use;
  if (!isTyped(use)) {
    const defaults = subject.ids.flatMap((id) => apiVersionsOf(id)[newestMajor()]?.default ?? []);
    return { versions: lasting(subject, versionsOf(subject)), defaults };
  }
  const offered = apiVersionsOf(resource.type.unversioned)[majorOf(resource)];
  return { versions: lasting(subject, offered?.available ?? []), defaults: offered?.default ? [offered.default] : [] };
}

/** What the newest release offers for a type. */
export function newestChoices(subject: Subject): Choices {
  const offered = apiVersionsOf(subject.ids[0] ?? "")[newestMajor()];
  return { versions: lasting(subject, offered?.available ?? []), defaults: offered?.default ? [offered.default] : [] };
}

/** The major of azure-native that runs a typed resource. */
export function majorOf({ type, provider }: Resource): number {
  const major = provider.version?.[0] ?? typeInRelease(type).described?.[0] ?? newestMajor();
  if (type.form === "explicit") return Math.min(major, LOCAL_PACKAGES_SINCE - 1);
  return type.form === "local-package" ? Math.max(major, LOCAL_PACKAGES_SINCE) : major;
}

/** Whether the default token is certain to give the resource this version. */
export const isDefaultOf = ({ type }: Resource, version: ApiVersion): boolean =>
  certainDefaultOf(type)?.text === version.text;

/**
 * The best version that is no older than a date: a stable one before a preview, then the provider's default, which is
 * the most used, then the smallest step.
 */
export function bestSince(date: string, { versions, defaults }: Choices): ApiVersion | undefined {
  const newEnough = versions.filter((version) => version.date >= date);
  const stable = newEnough.filter(({ suffix }) => !suffix);
  const candidates = stable.length > 0 ? stable : newEnough;
  return candidates.find((version) => hasVersion(defaults, version)) ?? candidates[0];
}

export const narrowed = (choices: Choices, keeps: (version: ApiVersion) => boolean): Choices => ({
  ...choices,
  versions: choices.versions.filter(keeps),
});

/** Prefers a version that has every property that the resource sets, but never leaves a stable version for a preview to get one. */
export function bestStep(date: string, choices: Choices, contents: Contents): ApiVersion | undefined {
  const isWhole = (version: ApiVersion): boolean =>
    (!version.suffix || !!contents.version?.suffix) && lostIn(version, contents).length === 0;
  return bestSince(date, narrowed(choices, isWhole)) ?? bestSince(date, choices);
}

const lasting = ({ armTypes }: Subject, versions: readonly ApiVersion[]): ApiVersion[] =>
  versions.filter((version) => !retirementOf(armTypes, version));
