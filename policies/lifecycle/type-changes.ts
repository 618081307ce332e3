// Which type a resource has in the target, and how its state gets there.
import { nameOf } from "../../cli/upgrade/releases";
import type { Change } from "../../cli/upgrade/report";
import { bestStep } from "../azure/api-versions/choices";
import { thoroughContentsOf } from "../azure/api-versions/contents";
import { retirementOf } from "../azure/api-versions/retirements";
import { GENERIC_RESOURCE, ownPinOf } from "../azure/api-versions/uses";
import { addPackage, withLosses } from "../azure/api-versions/wording";
import { armTypesOf } from "../catalog/arm-types";
import { identify, typeEntryOf } from "../catalog/generated-data";
import { entryAt, isAliasedAt } from "../catalog/history";
import { factsOf } from "../facts/store";
import { type ApiVersion, hasVersion } from "../model/api-version";
import { oneOf } from "../model/lists";
import { compareProviderVersions } from "../model/provider-version";
import { parseTypeToken, type ResourceType } from "../model/type-token";
import { moveOf } from "./moves";
import { isDroppedBy, localPackageOf, type Offer, offerOf } from "./offers";
import type { Destination, Upgrade } from "./upgrade";

export interface Route {
  /** Absent where the program's type stays. */
  readonly change?: Change;
  /** Absent where the resource must be imported, so that nothing of it can be compared. */
  readonly destination?: Destination;
}

type Carrier = NonNullable<Change["carriesOver"]>;

const KEEPS_STATE = "Keep the resource's name, and its state carries over by itself.";

/** Deleting the declaration would delete the Azure resource. */
const LET_GO = "Before you upgrade, deploy the resource with `retainOnDelete`, then take it out of the program";

/** No default type lists a local package among its aliases, and a local package is not certain to list any. */
export const aliasFor = ({ token }: ResourceType): string =>
  `Add the resource option \`aliases: [{ type: "${token}" }]\`, or Pulumi can replace the resource.`;

/** The type by its token, with the import that a TypeScript program needs. */
function useOf(token: string): string {
  const { provider, module, name } = parseTypeToken(token);
  return `\`${token}\` (in TypeScript, \`import { ${name} } from "@pulumi/${provider}/${module}"\`)`;
}

export function routeOf(upgrade: Upgrade): Route {
  const { type } = upgrade;
  const heirs = heirsOf(upgrade);
  const [heir] = heirs;
  if (!heir) return { change: removed(upgrade) };
  if (type.pinnedVersion) return offExplicitModule(upgrade, type.pinnedVersion, heir);
  if (heir.type.token === type.token) return { destination: defaultOf(heir) };

  const aliased = heirs.filter((each) => isAliased(upgrade, each));
  const carriesOver = aliased.length > 0 ? "by-itself" : type.provider === "azure" ? "by-import" : "by-alias";
  const [first = heir, ...others] = aliased.length > 0 ? aliased : heirs;
  const isReused = offerOf(type.token, upgrade.target) !== undefined;
  const change: Change = {
    ...typeChange(upgrade, carriesOver, `Use ${oneOf([first, ...others].map((each) => useOf(each.type.token)))}.`),
    kind: carriesOver === "by-import" ? "removed-type" : "moved-type",
    to: first.type.token,
    problem: isReused
      ? `In ${nameOf(upgrade.target)}, this type stands for another Azure service.`
      : `${nameOf(upgrade.target)} does not have this type.`,
    // The program still compiles, so nothing but the preview warns of it.
    ...(isReused && { outcome: "may-replace" }),
  };
  return { change, destination: carriesOver === "by-import" || others.length > 0 ? undefined : defaultOf(first) };
}

const defaultOf = ({ type, defaultVersion }: Offer): Destination => ({ type, apiVersion: defaultVersion });

const isAliased = ({ type, target }: Upgrade, heir: Offer): boolean =>
  isAliasedAt(type, heir.type.token, target.held) ||
  (isDroppedBy(target, type) &&
    plannedSuccessorsOf(type).some(({ token, aliased }) => aliased && token === heir.type.token));

const plannedSuccessorsOf = (type: ResourceType): readonly { token: string; aliased: boolean }[] =>
  factsOf("dropped-type", type)[0]?.use ?? typeEntryOf(identify(type.id))?.successors ?? [];

/** The target's types that can take the resource: its own, or else its successors. */
function heirsOf({ type, origin, target }: Upgrade): Offer[] {
  const offered = (tokens: readonly string[]): Offer[] =>
    [...new Set(tokens)].flatMap((each) => offerOf(each, target) ?? []);
  // Two services once shared some tokens, and the API version tells them apart.
  const ofVersion = origin.apiVersion && typeEntryOf(type)?.idOfVersion?.[origin.apiVersion.text];
  const [same] = offered([ofVersion ?? [], type.unversioned].flat());
  if (same) return [same];
  const successors = moveOf(type)?.successors ?? typeEntryOf(type)?.successors ?? [];
  const named = isDroppedBy(target, type) ? [...successors, ...plannedSuccessorsOf(type)] : successors;
  const heirs = offered(named.map(({ token }) => token));
  return heirs.length > 0 ? heirs : offered([type.id]);
}

/** What all changes of type share. A resource that is only read has no state to lose. */
function typeChange(
  { type, state, target }: Upgrade,
  carriesOver: Carrier,
  step: string,
): Omit<Change, "kind" | "problem"> {
  const common = { from: type.token, forecast: (target.isForecast && !!entryAt(type, target.held)) || undefined };
  if (state.external) return { ...common, outcome: "edit", advice: `${step} The program only reads this resource.` };
  const advice = {
    "by-itself": KEEPS_STATE,
    "by-alias": aliasFor(type),
    "by-import": `No alias carries the state over. ${LET_GO} and import it under the new type.`,
  }[carriesOver];
  return {
    ...common,
    outcome: carriesOver === "by-itself" ? "edit" : "may-replace",
    carriesOver,
    advice: `${step} ${advice}`,
  };
}

function removed(upgrade: Upgrade): Change {
  const { type, state, target } = upgrade;
  const goOn = type.provider === "azure" ? "with azure-native" : `as \`${GENERIC_RESOURCE}\``;
  return {
    ...typeChange(upgrade, "by-import", ""),
    kind: "removed-type",
    problem: `${nameOf(target)} does not have this type, and the catalog knows no successor there.`,
    advice: state.external
      ? "The program only reads this resource. Take that out of the program."
      : `${LET_GO}. If Azure still offers the resource, import it ${goOn}.`,
  };
}

/** It keeps the API version where the target offers it and it is not retiring, and never goes back to an older one. */
function offExplicitModule(upgrade: Upgrade, pinned: ApiVersion, heir: Offer): Route {
  const { type, resource, target } = upgrade;
  const { defaultVersion } = heir;
  const versions = heir.versions.filter((version) => !retirementOf(armTypesOf(heir.type.id), version));
  const contents = thoroughContentsOf(ownPinOf(type, pinned), resource);
  const defaults = defaultVersion ? [defaultVersion] : [];
  const apiVersion = hasVersion(versions, pinned) ? pinned : bestStep(pinned.date, { versions, defaults }, contents);
  const kind = "explicit-version";
  const problem = `${nameOf(target)} has no module for each API version.`;
  if (!apiVersion) {
    const step = `No lasting local package is as new as ${pinned.text}, so use \`${GENERIC_RESOURCE}\`.`;
    return { change: { kind, problem, to: GENERIC_RESOURCE, ...typeChange(upgrade, "by-import", step) } };
  }

  const carrierOfDefault = isAliased(upgrade, heir) ? "by-itself" : "by-alias";
  if (apiVersion.text === defaultVersion?.text) {
    const step = `Use ${useOf(heir.type.token)}, which is at ${apiVersion.text}.`;
    const change = { kind, problem, to: heir.type.token, ...typeChange(upgrade, carrierOfDefault, step) } as const;
    return { change, destination: defaultOf(heir) };
  }

  const local = localPackageOf(heir, apiVersion);
  const change = typeChange(upgrade, "by-alias", `Run ${addPackage(heir.type.token, apiVersion)}.`);
  const state = carrierOfDefault === "by-itself" ? "needs no alias" : "needs the same alias";
  const alternative =
    defaultVersion && defaultVersion.date >= pinned.date
      ? withLosses(
          ` Or use \`${heir.type.token}\`, which is at ${defaultVersion.text} and ${state}.`,
          defaultVersion,
          contents,
        )
      : "";
  return {
    change: { kind, problem, to: local.token, ...change, advice: `${change.advice ?? ""}${alternative}` },
    destination: { type: local, apiVersion },
  };
}

/** A local package brings its own provider, so only adding it again depends on the target. */
export function localPackageChanges({ type, target }: Upgrade): Change[] {
  const { pinnedVersion, providerVersion } = type;
  if (!pinnedVersion || (providerVersion && compareProviderVersions(providerVersion, target.release) >= 0)) return [];
  const offer = offerOf(type.unversioned, target);
  if (offer && hasVersion(offer.versions, pinnedVersion)) return [];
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
