// Advice on how to move a resource to another API version, in a way that its provider supports.
import { typeEntryOf } from "../../catalog/generated-data";
import { typeInRelease } from "../../catalog/type-in-release";
import { type ApiVersion, hasVersion, packageSpelling } from "../../model/api-version";
import { compareProviderVersions } from "../../model/provider-version";
import type { Resource } from "../../model/resource";
import {
  bestStep,
  type Choices,
  choicesFor,
  isDefaultOf,
  isTyped,
  LOCAL_PACKAGES_SINCE,
  majorOf,
  narrowed,
  newestChoices,
} from "./choices";
import { type Contents, thoroughContentsOf } from "./contents";
import { newestMajor } from "./subject";
import type { VersionUse } from "./uses";
import { addPackage, aliasNeeded, newestRelease, withLosses } from "./wording";

/** Whether the options let a resource have a version, as the provider's default or as a pin. */
export type Admits = (version: ApiVersion, isDefault: boolean) => boolean;

/** The versions that one use of an API version can move to, and the advice for each. */
export class Steps {
  constructor(
    private readonly use: VersionUse,
    private readonly resource: Resource,
    private readonly admits: Admits = () => true,
    private knownContents?: Contents,
  ) {}

  private get contents(): Contents {
    return (this.knownContents ??= thoroughContentsOf(this.use, this.resource));
  }

  /** The versions that the options allow and that need no upgrade of the provider. */
  get choices(): Choices {
    const isOpen = (version: ApiVersion): boolean => this.admits(version, false) || this.isOpenDefault(version);
    return narrowed(choicesFor(this.use, this.resource), isOpen);
  }

  /** The best of the choices that is no older than a date. */
  bestSince(date: string): ApiVersion | undefined {
    return bestStep(date, this.choices, this.contents);
  }

  /** How to move to a version. */
  to(version: ApiVersion): string {
    return withLosses(this.instruction(version), version, this.contents);
  }

  /** How to move to a version that only another major of the provider is known to offer. */
  beyondMajor(date: string): string | undefined {
    const { use, resource } = this;
    if (!isTyped(use)) return undefined;
    const choices = narrowed(newestChoices(use.subject), (version) => this.admits(version, false));
    const version = bestStep(date, choices, this.contents);
    if (!version) return undefined;
    if (majorOf(resource) >= newestMajor()) return this.to(version);

    const { id, token } = resource.type;
    const upgrade = `Upgrade to ${newestRelease(resource.type)}`;
    const isDefault = hasVersion(choices.defaults, version) && this.admits(version, true);
    const step = isDefault
      ? `${upgrade} and use the default type \`${id}\`, which uses API version ${version.text}.`
      : `${upgrade}. The upgrade alone is not enough: to use API version ${version.text}, also run ${addPackage(id, version)}.`;
    return withLosses(isDefault && token === id ? step : `${step} ${aliasNeeded(token)}`, version, this.contents);
  }

  private isOpenDefault(version: ApiVersion): boolean {
    return isTyped(this.use) && isDefaultOf(this.resource, version) && this.admits(version, true);
  }

  private instruction(version: ApiVersion): string {
    if (!isTyped(this.use))
      return `Write ${version.text} instead, and check that the resource's properties are valid in that version.`;
    const { type } = this.resource;
    const major = majorOf(this.resource);
    const byDefault = `Use the default type \`${type.unversioned}\`, which uses API version ${version.text}.`;
    if (major >= LOCAL_PACKAGES_SINCE) {
      const step = this.isOpenDefault(version)
        ? byDefault
        : `To use API version ${version.text}, run ${addPackage(type.unversioned, version)}.`;
      return `${step} ${aliasNeeded(type.token)}`;
    }
    // A few defaults have no module of their own.
    const { defaultVersion, versions = [] } = typeEntryOf(type)?.majors[major] ?? {};
    const lacksModule = version.text === defaultVersion && !versions.includes(version.text);
    if (lacksModule || !this.admits(version, false)) return `${byDefault} ${aliasNeeded(type.token)}`;
    const step = `To use API version ${version.text}, take \`${type.name}\` from the module \`${type.module}/${packageSpelling(version)}\`.`;
    return `${step}${upgradeNote(this.resource)}`;
  }
}

/** The catalog knows the modules of the last release of a major only. */
function upgradeNote({ type, provider: { version } }: Resource): string {
  const release = typeInRelease(type).described;
  return version && release && compareProviderVersions(version, release) < 0
    ? ` If your release of azure-native lacks that module, upgrade to ${release.join(".")} first.`
    : "";
}

/** The advice when every known version of the type is retiring. `wanted` is the version that Microsoft's notice asks for. */
export function withoutLastingVersion(use: VersionUse, wanted: string | undefined): string {
  const newer = wanted ? `${wanted} or later` : "a newer version";
  return isTyped(use)
    ? `This type has no known API version to move to, so use the type that succeeds it in ${newer}. Import the resource as that type, or Pulumi will replace it.`
    : `Write ${newer}. If that version does not have this type, use the type that succeeds it.`;
}
