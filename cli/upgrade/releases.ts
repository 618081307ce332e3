// The provider releases that `--to` can name.
import { InvalidArgumentError } from "commander";
import { type Package, PACKAGES } from "../../policies/catalog/format";
import { newestTargetOf, releaseText, type Target, targetsOf } from "../../policies/lifecycle/targets";
import { allOf } from "../../policies/model/lists";
import { compareProviderVersions } from "../../policies/model/provider-version";
import { padded, parseRelease } from "../fleet/named-releases";

export type Targets = Readonly<Partial<Record<Package, Target>>>;

export const newestTargets = (): Targets => Object.fromEntries(PACKAGES.map((name) => [name, newestTargetOf(name)]));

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
