import { typeEntryOf } from "../catalog/generated-data";
import { entryAt } from "../catalog/history";
import { releaseFor } from "../catalog/releases";
import { compareVersions } from "../model/api-version";
import { compareProviderVersions, type ProviderVersion } from "../model/provider-version";
import { inputChanges } from "./input-changes";
import { offerOf } from "./offers";
import { plannedChanges } from "./planned-changes";
import { nameOf } from "../../cli/upgrade/releases";
import { type Change, rankOf } from "../../cli/upgrade/report";
import { localPackageChanges, routeOf } from "./type-changes";
import type { Upgrade } from "./upgrade";
import { versionChanges } from "./version-changes";

/** All that the upgrade changes for a resource whose provider is not known to have reached the target. Worst first. */
export function changesOf(upgrade: Upgrade): Change[] {
  const changes = findChanges(upgrade).sort((left, right) => rankOf(left.outcome) - rankOf(right.outcome));
  const seen = new Set<string>();
  // The members of a list give the same change, of which the worst is kept.
  return changes.filter(({ kind, path = "" }) => !seen.has(kind + path) && seen.add(kind + path));
}

function findChanges(upgrade: Upgrade): Change[] {
  const { type, origin, target } = upgrade;
  const { providerVersion } = type;
  if (type.form === "local-package") return localPackageChanges(upgrade);
  if (!providerVersion) {
    const isPast = (release: ProviderVersion): boolean => compareProviderVersions(release, target.release) > 0;
    if (origin.releases.length > 0 && origin.releases.every(isPast)) return [];
    return mayBeAhead(upgrade) ? [unknownRelease(upgrade)] : [...changesOnRoute(upgrade)];
  }
  if (isPastCatalog(upgrade) && origin.releases.length === 0) return [unknownRelease(upgrade)];
  const caveats = releaseFor(type, providerVersion) ? [] : [unknownMajor(upgrade, providerVersion[0])];
  return [...caveats, ...changesOnRoute(upgrade)];
}

/** On the way to a planned major, a provider can have types and inputs that the catalog lacks. */
const isPastCatalog = ({ type: { providerVersion }, target }: Upgrade): boolean =>
  !!providerVersion && compareProviderVersions(providerVersion, target.held) > 0;

function* changesOnRoute(upgrade: Upgrade): Generator<Change> {
  const { change, destination } = routeOf(upgrade);
  if (change) yield change;
  if (!destination || upgrade.state.external) return;
  yield* versionChanges(upgrade, destination);
  if (!upgrade.hasInputs || destination.type.form !== "default") return;
  if (!isPastCatalog(upgrade) || change) yield* inputChanges(upgrade, destination.type);
  if (upgrade.target.isForecast) yield* plannedChanges(upgrade, destination.type);
}

/** Whether a resource of no recorded release has a type, or a default version, that came after all known ones. */
function mayBeAhead({ type, origin: { releases, apiVersion }, target }: Upgrade): boolean {
  if (type.pinnedVersion) return false;
  if (releases.length === 0) return !typeEntryOf(type);
  const next = offerOf(type.token, target)?.defaultVersion;
  const isKnown = releases.some((release) => entryAt(type, release)?.defaultVersion === apiVersion?.text);
  return !isKnown && !!apiVersion && !!next && compareVersions(apiVersion, next) > 0;
}

const unknownMajor = ({ type }: Upgrade, major: number): Change => ({
  kind: "unknown-release",
  outcome: "unknown",
  problem: `The catalog holds no release of ${type.provider} ${major}, so only the names of the type and its inputs were checked.`,
  advice: "Upgrade one major version at a time, and preview each step.",
});

const unknownRelease = ({ type, target }: Upgrade): Change => ({
  kind: "unknown-release",
  outcome: "unknown",
  problem: `No release in the catalog matches this resource, so what ${nameOf(target)} does to it is not known.`,
  advice: type.providerVersion ? undefined : "State does not record the provider's release. Name it with `--from`.",
});
