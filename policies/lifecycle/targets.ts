// The provider releases to which an upgrade can be forecast.
import type { Package } from "../catalog/format";
import { heldReleasesOf } from "../catalog/history";
import { NEXT_CLASSIC_MAJOR } from "../catalog/tables";
import { memoiseByName } from "../model/memoise";
import type { ProviderVersion } from "../model/provider-version";

export interface Target {
  readonly provider: Package;
  readonly release: ProviderVersion;
  /** The release whose SDK the catalog holds. It is `release` itself, unless that is a forecast. */
  readonly held: ProviderVersion;
  /** The major is planned, and is known only from the provider that it will wrap. */
  readonly isForecast: boolean;
}

/** The planned majors that the catalog has a forecast of. */
const PLANNED: Partial<Record<Package, number>> = { azure: NEXT_CLASSIC_MAJOR };

export const releaseText = ({ release, isForecast }: Target): string =>
  isForecast ? String(release[0]) : release.join(".");

/** `azure-native 3.28.0` */
export const nameOf = (target: Target): string => `${target.provider} ${releaseText(target)}`;

/** Oldest first. Aliases are known for the newest major only, so an older one cannot be a target. */
export const targetsOf = memoiseByName((provider: Package): readonly Target[] => {
  const releases = heldReleasesOf(provider);
  const newest = releases.at(-1) as ProviderVersion;
  const planned = PLANNED[provider] ?? 0;
  return [
    ...releases.filter(([major]) => major === newest[0]).map((held) => ({ release: held, held, isForecast: false })),
    ...(planned > newest[0] ? [{ release: [planned, 0, 0] as const, held: newest, isForecast: true }] : []),
  ].map((target) => ({ provider, ...target }));
});

export const newestTargetOf = (provider: Package): Target =>
  targetsOf(provider).findLast(({ isForecast }) => !isForecast) as Target;

export const plannedTargetOf = (provider: Package): Target | undefined =>
  targetsOf(provider).find(({ isForecast }) => isForecast);
