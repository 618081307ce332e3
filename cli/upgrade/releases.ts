// The provider releases that `--to` can name.
import { InvalidArgumentError } from "commander";
import { type Package, PACKAGES } from "../../policies/catalog/format";
import { heldReleasesOf } from "../../policies/catalog/history";
import { NEXT_CLASSIC_MAJOR } from "../../policies/catalog/tables";
import { compareProviderVersions, type ProviderVersion } from "../../policies/model/provider-version";
import { padded, parseRelease } from "../fleet/named-releases";
import { allOf } from "../../policies/model/lists";

export interface Target {
  readonly provider: Package;
  readonly release: ProviderVersion;
  /** The release whose SDK the catalog holds. It is `release` itself, unless that is a forecast. */
  readonly held: ProviderVersion;
  /** The major is planned, and is known only from the provider that it will wrap. */
  readonly isForecast: boolean;
}

export type Targets = Readonly<Partial<Record<Package, Target>>>;

/** The planned majors that the catalog has a forecast of. */
const PLANNED: Partial<Record<Package, number>> = { azure: NEXT_CLASSIC_MAJOR };

export const releaseText = ({ release, isForecast }: Target): string =>
  isForecast ? String(release[0]) : release.join(".");

/** `azure-native 3.28.0` */
export const nameOf = (target: Target): string => `${target.provider} ${releaseText(target)}`;

/** Oldest first. Aliases are known for the newest major only, so an older one cannot be a target. */
function targetsOf(provider: Package): Target[] {
  const releases = heldReleasesOf(provider);
  const newest = releases.at(-1) as ProviderVersion;
  const planned = PLANNED[provider] ?? 0;
  return [
    ...releases.filter(([major]) => major === newest[0]).map((held) => ({ release: held, held, isForecast: false })),
    ...(planned > newest[0] ? [{ release: [planned, 0, 0] as const, held: newest, isForecast: true }] : []),
  ].map((target) => ({ provider, ...target }));
}

export const newestTargets = (): Targets =>
  Object.fromEntries(PACKAGES.map((name) => [name, targetsOf(name).findLast(({ isForecast }) => !isForecast)]));

/** Adds one `--to`. A version that is cut short means the newest release that starts so. */
export function withTarget(text: string, earlier: Targets = {}): Targets {
  const { provider, numbers } = parseRelease(text, earlier);
  const known = targetsOf(provider);
  const target = known.findLast(({ release, isForecast }) =>
    numbers.length === 0 ? !isForecast : numbers.every((number, at) => number === release[at]),
  );
  if (target) return { ...earlier, [provider]: target };

  const isLater = ({ release }: Target): boolean => compareProviderVersions(release, padded(numbers)) > 0;
  const [before, after] = [known.findLast((each) => !isLater(each)), known.find(isLater)];
  const nearest = [before, after].flatMap((each) => (each ? `${provider}@${releaseText(each)}` : []));
  throw new InvalidArgumentError(
    `The catalog cannot forecast an upgrade to ${provider} ${numbers.join(".")}. ` +
      `The nearest ${nearest.length > 1 ? "targets are" : "target is"} ${allOf(nearest)}.` +
      (after ? "" : " A newer azure-steady may know more."),
  );
}
