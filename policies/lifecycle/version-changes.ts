// What follows from a new API version: the update itself, the way to stay, and what the configuration makes of it.
import { retirementOf } from "../azure/api-versions/retirements";
import { GENERIC_RESOURCE, ownPinOf } from "../azure/api-versions/uses";
import { contentsOf, lostIn, thoroughContentsOf } from "../azure/api-versions/contents";
import { judgeResource } from "../evaluation/judge";
import { problemOf, type Verdict } from "../evaluation/verdict";
import { armTypesOf } from "../catalog/arm-types";
import { armVersionsOf } from "../catalog/arm-versions";
import { type ApiVersion, compareVersions, hasVersion } from "../model/api-version";
import { Resource } from "../model/resource";
import { addPackage, retirementNotice } from "../azure/api-versions/wording";
import { replacesOnChange } from "../../cli/input/resource-state";
import { localPackageOf, offerOf } from "./offers";
import { nameOf } from "../../cli/upgrade/releases";
import type { Change } from "../../cli/upgrade/report";
import { aliasFor } from "./type-changes";
import type { Destination, Upgrade } from "./upgrade";

export function* versionChanges(upgrade: Upgrade, destination: Destination): Generator<Change> {
  const [from, to] = [upgrade.origin.apiVersion, destination.apiVersion];
  // The generic resource takes its version from the program.
  if (!to || destination.type.id === GENERIC_RESOURCE) return;
  if (from?.text !== to.text) {
    yield newVersion(upgrade, destination, to);
    if (from) yield* losses(upgrade, destination, from, to);
  }
  if (from?.text !== to.text || destination.type.token !== upgrade.type.token)
    yield* refusals(upgrade, destination, to);
}

function newVersion(upgrade: Upgrade, destination: Destination, to: ApiVersion): Change {
  const { type, state, resource, origin } = upgrade;
  const from = origin.apiVersion;
  const subject = type.pinnedVersion ? "API version" : "default API version";
  const traits = [from && compareVersions(to, from) < 0 && "older", to.suffix && "a preview"].filter(Boolean);
  const next = traits.length > 0 ? `${to.text}, which is ${traits.join(" and ")}` : to.text;
  const problem = from
    ? `The ${subject} changes from ${from.text} to ${next}.`
    : `The ${subject} will be ${next}. State does not record today's, so this may be a change.`;
  const isReplaced = replacesOnChange(state, ["azureApiVersion"]) && !resource.isIgnored("azureApiVersion");
  return {
    kind: "api-version",
    outcome: !isReplaced ? "update" : from ? "replaces" : "may-replace",
    from: from?.text,
    to: to.text,
    preview: to.suffix !== undefined,
    problem: isReplaced
      ? `${problem} The option \`replaceOnChanges\` covers \`azureApiVersion\`, so a change replaces the resource.`
      : problem,
    advice: from && wayToStay(upgrade, destination, from),
  };
}

function wayToStay(upgrade: Upgrade, { type }: Destination, version: ApiVersion): string {
  const offer = offerOf(type.unversioned, upgrade.target);
  if (!offer || !hasVersion(offer.versions, version)) {
    return `${nameOf(upgrade.target)} does not offer ${version.text} as a local package.`;
  }
  const retirement = retirementOf(armTypesOf(type.id), version);
  if (retirement) return `Do not stay on ${version.text}: it ${retirementNotice(retirement)}.`;
  const way = `To stay on ${version.text}, run ${addPackage(type.unversioned, version)}. ${aliasFor(upgrade.type)}`;
  const isRefused = verdictsAfter(upgrade, { type: localPackageOf(offer, version), apiVersion: version }).length > 0;
  return isRefused ? `${way} allowed-api-versions would report that pin, unless you add it to \`exceptions\`.` : way;
}

/** What Azure's type definitions add to the SDK's inputs: values, and the properties of a local package. */
function losses(
  { type, resource, target }: Upgrade,
  destination: Destination,
  from: ApiVersion,
  to: ApiVersion,
): Change[] {
  const isLocal = destination.type.form === "local-package";
  if (!isLocal && !dropsSomeValue(destination.type.id, from, to)) return [];
  const use = ownPinOf({ ...type, id: destination.type.id }, from);
  const lost = lostIn(to, (isLocal ? thoroughContentsOf : contentsOf)(use, resource));
  return lost
    .filter(({ isValue }) => isValue || isLocal)
    .map(({ name: path, isValue }): Change => {
      if (!isValue) {
        const problem = `API version ${to.text} does not have \`${path}\`.`;
        return { kind: "removed-input", outcome: "edit", path, problem, advice: "Remove it from the program." };
      }
      return {
        kind: "removed-value",
        outcome: "unknown",
        path,
        problem: `API version ${to.text} no longer lists the value that the resource gives \`${path}\`. Azure may refuse it.`,
        advice: `Look up the values that ${nameOf(target)} documents for this input.`,
      };
    });
}

const dropsValues = new Map<string, boolean>();

/** Few steps between versions drop a value anywhere in the type, and the others need no look at each resource. */
function dropsSomeValue(id: string, from: ApiVersion, to: ApiVersion): boolean {
  const key = `${id} ${from.text} ${to.text}`;
  if (!dropsValues.has(key)) {
    // The set grows while it is walked, and takes each object of a circle once.
    const tables = new Set(armTypesOf(id).flatMap((armType) => armVersionsOf(armType)?.body ?? []));
    let drops = false;
    for (const table of tables) {
      for (const [name, { lacking, inner }] of table) {
        drops ||= name.includes("=") && lacking.includes(to.text) && !lacking.includes(from.text);
        if (inner) tables.add(inner);
      }
    }
    dropsValues.set(key, drops);
  }
  return dropsValues.get(key) === true;
}

/** What allowed-api-versions would say, with its level and waivers. */
function refusals(upgrade: Upgrade, destination: Destination, to: ApiVersion): Change[] {
  const blocks = upgrade.policy?.level !== "advisory";
  return verdictsAfter(upgrade, destination).map((verdict) => ({
    kind: "refused-version",
    outcome: blocks ? "edit" : "update",
    to: to.text,
    problem: `allowed-api-versions would ${blocks ? "block the deployment" : "warn"}: ${problemOf(verdict)}`,
    advice: verdict.finding.advice,
  }));
}

function verdictsAfter({ resource, policy, target, now }: Upgrade, { type, apiVersion }: Destination): Verdict[] {
  if (!policy?.concerns(type)) return [];
  // The type is the last part of the URN's third field, after those of the parents.
  const parts = resource.urn.split("::");
  parts[2] = [...(parts[2] ?? "").split("$").slice(0, -1), type.token].join("$");
  const upgraded = new Resource({
    urn: parts.join("::"),
    type,
    provider: { ...resource.provider, version: target.release },
    ignoreChanges: resource.ignoreChanges,
    readInputs: () => ({ values: { ...resource.inputs, azureApiVersion: apiVersion?.text } }),
    secrets: [],
  });
  // A finding with a path is about a template, which the upgrade does not change.
  return judgeResource(policy, upgraded, { now }).filter(({ waived, finding }) => !waived && finding.path.length === 0);
}
