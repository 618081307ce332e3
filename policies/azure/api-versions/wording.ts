// Sentences that the three API version policies share.
import { releasesOf } from "../../catalog/releases";
import type { Fact } from "../../facts/schema";
import { type ApiVersion, packageSpelling } from "../../model/api-version";
import { whenAzure } from "../../model/deadline";
import { allOf } from "../../model/lists";
import { HIDDEN_SECRET } from "../../model/raw-values";
import { parseTypeToken, type ResourceType } from "../../model/type-token";
import { isTyped } from "./choices";
import { type Contents, lostIn } from "./contents";
import type { VersionUse } from "./uses";

/** No default type lists a local package among its aliases, and a local package is not certain to list any. */
export const aliasNeeded = (token: string): string =>
  `Give the resource an alias to its old type, \`${token}\`, or Pulumi can replace the resource.`;

export function addPackage(token: string, version: ApiVersion): string {
  const { module, name } = parseTypeToken(token);
  return `\`pulumi package add azure-native ${module} ${packageSpelling(version)}\` and use \`${name}\` from that package`;
}

const MOST_NAMED_LOSSES = 5;

/** Adds to the advice what the resource is known to lose in the version. */
export function withLosses(advice: string, version: ApiVersion, contents: Contents): string {
  const lost = lostIn(version, contents).map(({ name, isValue }) => `${isValue ? "its value of " : ""}\`${name}\``);
  if (lost.length === 0) return advice;
  return `${advice} The resource would lose ${allOf([...new Set(lost)], MOST_NAMED_LOSSES)}, which ${version.text} does not have.`;
}

/** `azure-native 3.28` */
export const newestRelease = ({ provider }: ResourceType): string =>
  `${provider} ${releasesOf(provider).at(-1)?.slice(0, 2).join(".") ?? ""}`;

/** The version as a message may show it. */
export const shownVersion = (version: ApiVersion, { isSecret }: VersionUse): string =>
  isSecret ? HIDDEN_SECRET : version.text;

/** ` of Microsoft.Sql/servers`, where the resource's own type does not say it. */
export const ofSubject = (use: VersionUse): string =>
  !isTyped(use) && !use.isSecret && use.subject.name ? ` of ${use.subject.name}` : "";

/** Like `ofSubject`, but it also names a resource's own type. */
export const ofType = (use: VersionUse): string =>
  isTyped(use) && use.subject.name ? ` of ${use.subject.name}` : ofSubject(use);

/** Worded so that it is true both before and after the retirement date. */
export const retirementNotice = ({ on }: Fact<"api-retirement">): string =>
  on
    ? `has ${on} as its announced retirement date, after which calls to it fail`
    : "is one that Microsoft has told users to stop using";

/** The start of a sentence that says how soon an API version stops working. The version comes next. */
export const retirementOpening = ({ on }: Fact<"api-retirement">, now: Date): string =>
  on ? whenAzure(on, now, ["switches off", "switched off"]) : "Microsoft has told users to stop using";

export const withCaution = (advice: string, { caution }: Fact<"api-retirement">): string =>
  caution ? `${advice} ${caution}` : advice;
