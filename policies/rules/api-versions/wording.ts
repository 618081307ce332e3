// Sentences that the three API version policies share.
import type { VersionUse } from "../../azure/api-version-uses";
import { releasesOf } from "../../facts/catalog/releases";
import type { Fact } from "../../facts/schema";
import { type ApiVersion, packageSpelling } from "../../model/api-version";
import { HIDDEN_SECRET } from "../../model/raw-values";
import type { Resource } from "../../model/resource";
import { parseTypeToken, type ResourceType } from "../../model/type-token";
import { bestSince, isDefaultOf, isTyped, LOCAL_PACKAGES_SINCE, majorOf, newestChoices } from "./choices";

/** No default type lists a local package among its aliases, and a local package is not certain to list any. */
export const aliasNeeded = (token: string): string =>
  `Give the resource an alias to its old type, \`${token}\`, or it can be replaced.`;

export function addPackage(token: string, version: ApiVersion): string {
  const { module, name } = parseTypeToken(token);
  return `\`pulumi package add azure-native ${module} ${packageSpelling(version)}\` and use its ${name}`;
}

/** How to move a use to another version. */
export function stepTo(version: ApiVersion, use: VersionUse, resource: Resource): string {
  if (!isTyped(use)) return `Write ${version.text}, and check the properties against that version.`;
  const { token, unversioned, module, name } = resource.type;
  if (majorOf(resource) < LOCAL_PACKAGES_SINCE) {
    return `Use ${version.text}: take ${name} from the module \`${module}/${packageSpelling(version)}\`.`;
  }
  const step = isDefaultOf(resource, version)
    ? `Use the default type \`${unversioned}\`, which is at ${version.text}.`
    : `For ${version.text}, run ${addPackage(unversioned, version)}.`;
  return `${step} ${aliasNeeded(token)}`;
}

/** How to leave a retiring version where the catalog knows no step within the provider's major. */
export function stepBeyondChoices(notice: Fact<"api-retirement">, use: VersionUse, resource: Resource): string {
  const wanted = notice.use ? `${notice.use} or later` : "a newer version";
  if (!isTyped(use)) return `Write ${wanted}, or move to the type that succeeds this one there.`;
  const offered = use.version && bestSince(use.version.date, newestChoices(use.subject));
  return offered
    ? `Upgrade to ${newestRelease(resource.type)}, which offers ${offered.text}.`
    : `No lasting version of this type is known, so move to its successor in ${wanted}. Import it, or it is replaced.`;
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

/** True before and after the day. */
export const retirementNotice = ({ on }: Fact<"api-retirement">): string =>
  on
    ? `has ${on} as its announced retirement date, after which calls to it fail`
    : "is one that Microsoft has told users to leave";

export const withCaution = (advice: string, { caution }: Fact<"api-retirement">): string =>
  caution ? `${advice} ${caution}` : advice;
