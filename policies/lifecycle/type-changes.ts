// Which type a resource has in the target, and how its state gets there.
import { bestStep } from "../azure/api-versions/choices";
import { thoroughContentsOf } from "../azure/api-versions/contents";
import { retirementOf } from "../azure/api-versions/retirements";
import { GENERIC_RESOURCE, ownPinOf } from "../azure/api-versions/uses";
import { addPackage, withLosses } from "../azure/api-versions/wording";
import { armTypesOf } from "../catalog/arm-types";
import type { Successor } from "../catalog/format";
import { typeAt } from "../catalog/type-in-release";
import { type ApiVersion, hasVersion } from "../model/api-version";
import { oneOf } from "../model/lists";
import { compareProviderVersions } from "../model/provider-version";
import type { Change, Destination } from "./change";
import { localPackageOf, type Offer, offerOf, successorsOf } from "./successors";
import { nameOf } from "./targets";
import { originOf, type Upgrade } from "./upgrade";
import { withoutAlias, withoutSuccessor } from "./wording";

export interface Route {
  /** Absent where the program's type stays. */
  readonly change?: Change;
  /** Absent where the resource must be imported, so that nothing of it can be compared. */
  readonly destination?: Destination;
}

type Carrier = NonNullable<Change["carriesOver"]>;

const defaultOf = (offer: Offer): Destination => ({ type: offer.type, apiVersion: offer.default });

export function routeOf(upgrade: Upgrade): Route {
  const { resource, target, spelling } = upgrade;
  const { type } = resource;
  const all = successorsOf(type, target, originOf(upgrade).apiVersion);
  const aliased = all.filter((each) => each.aliased);
  const successors = aliased.length > 0 ? aliased : all;
  const [first, ...others] = successors;
  if (!first) return { change: removed(upgrade) };
  if (type.pinnedVersion) return offExplicitModule(upgrade, type.pinnedVersion, first);
  if (first.token === type.token) return { destination: defaultOf(first) };

  const tokens = successors.map(({ token }) => token);
  const carriesOver = first.aliased ? "by-itself" : type.provider === "azure" ? "by-import" : "by-alias";
  const isReused = offerOf(type.token, target) !== undefined;
  const change: Change = {
    ...typeChange(upgrade, carriesOver, `Use ${oneOf(tokens.map(spelling.type))}`, successors),
    kind: carriesOver === "by-import" ? "removed-type" : "moved-type",
    to: first.token,
    problem: isReused
      ? `In ${nameOf(target)}, this type stands for another Azure service.`
      : `${nameOf(target)} does not have this type.`,
    // The program still compiles, so nothing but the preview warns of it.
    ...(isReused && { outcome: "may-replace" }),
    detail: { successors: tokens },
  };
  return { change, destination: carriesOver === "by-import" || others.length > 0 ? undefined : defaultOf(first) };
}

/** What all changes of type share. `step` is a sentence without its end. A resource that is only read has no state to lose. */
function typeChange(
  { resource: { type }, deployed, target, spelling }: Upgrade,
  carriesOver: Carrier,
  step: string,
  successors: readonly Successor[] = [],
): Omit<Change, "kind" | "problem"> {
  const common = { from: type.token, forecast: (target.isForecast && !!typeAt(type, target.held)) || undefined };
  if (deployed.isOnlyRead) {
    return { ...common, outcome: "edit", advice: `${step}. The program only reads this resource.` };
  }
  if (carriesOver === "by-itself") {
    const advice = `${step} and keep the resource's name. Its alias carries the state over.`;
    return { ...common, outcome: "edit", carriesOver, advice };
  }
  const advice = `${step}. ${carriesOver === "by-alias" ? spelling.alias(type.token) : withoutAlias(successors)}`;
  return { ...common, outcome: "may-replace", carriesOver, advice };
}

const removed = (upgrade: Upgrade): Change => ({
  ...typeChange(upgrade, "by-import", ""),
  kind: "removed-type",
  problem: `${nameOf(upgrade.target)} does not have this type.`,
  advice: upgrade.deployed.isOnlyRead
    ? "It has no successor. The program only reads this resource, so take that out of the program."
    : withoutSuccessor(upgrade.resource.type),
});

/** It keeps the API version where the target offers it and it is not retiring, and never goes back to an older one. */
function offExplicitModule(upgrade: Upgrade, pinned: ApiVersion, successor: Offer & Successor): Route {
  const { resource, target, spelling } = upgrade;
  const { token, default: byDefault } = successor;
  const versions = successor.available.filter((version) => !retirementOf(armTypesOf(successor.type.id), version));
  const contents = thoroughContentsOf(ownPinOf(resource.type, pinned), resource);
  const defaults = byDefault ? [byDefault] : [];
  const apiVersion = hasVersion(versions, pinned) ? pinned : bestStep(pinned.date, { versions, defaults }, contents);
  const common = {
    kind: "explicit-version",
    problem: `${nameOf(target)} has no module for each API version.`,
  } as const;
  if (!apiVersion) {
    const step = `Use \`${GENERIC_RESOURCE}\`, since no lasting local package is as new as ${pinned.text}`;
    return { change: { ...common, to: GENERIC_RESOURCE, ...typeChange(upgrade, "by-import", step) } };
  }

  if (apiVersion.text === byDefault?.text) {
    // The class has the same name as the one that it takes the place of.
    const step = `As you upgrade, use the default type ${spelling.token(token)} at ${apiVersion.text}`;
    const change = typeChange(upgrade, successor.aliased ? "by-itself" : "by-alias", step);
    const advice = `${change.advice ?? ""} To keep a pin instead, run ${addPackage(token, apiVersion)}, with an alias to the old type.`;
    return { change: { ...common, to: token, ...change, advice }, destination: defaultOf(successor) };
  }

  const local = localPackageOf(successor, apiVersion);
  const change = typeChange(upgrade, "by-alias", `As you upgrade, run ${addPackage(token, apiVersion)}`);
  const state = successor.aliased ? "needs no alias" : "needs the same alias";
  const alternative =
    byDefault && byDefault.date >= pinned.date
      ? withLosses(` Or use \`${token}\`, which is at ${byDefault.text} and ${state}.`, byDefault, contents)
      : "";
  return {
    change: { ...common, to: local.token, ...change, advice: `${change.advice ?? ""}${alternative}` },
    destination: { type: local, apiVersion },
  };
}

/** A local package brings its own provider, so only adding it again depends on the target. */
export function localPackageChanges({ resource: { type }, target }: Upgrade): Change[] {
  const { pinnedVersion, providerVersion } = type;
  if (!pinnedVersion || (providerVersion && compareProviderVersions(providerVersion, target.release) >= 0)) return [];
  if (hasVersion(offerOf(type.unversioned, target)?.available ?? [], pinnedVersion)) return [];
  return [
    {
      kind: "local-package",
      outcome: "none",
      from: pinnedVersion.text,
      problem: `The upgrade leaves this local package alone, but ${nameOf(target)} does not list ${pinnedVersion.text} for this type.`,
      advice: "Keep the package that you have: generating it again from that release may fail.",
    },
  ];
}
