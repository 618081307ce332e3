import { retirementOf } from "../azure/api-versions/retirements";
import { canPin, pinsOf, placeOf, unknownPinsOf, type VersionUse } from "../azure/api-versions/uses";
import { type ApiVersion, compareVersions, hasVersion } from "../model/api-version";
import type { Resource } from "../model/resource";
import { defineRule } from "./rule";
import type { Stack } from "../azure/stack";
import { type Contents, contentsOf } from "../azure/api-versions/contents";
import { isTyped, majorOf } from "../azure/api-versions/choices";
import { Steps } from "../azure/api-versions/steps";
import { ofType, shownVersion } from "../azure/api-versions/wording";

interface Pin {
  /** Equal for the uses of one type. */
  readonly type: string;
  readonly version: ApiVersion;
  readonly use: VersionUse;
  readonly contents: Contents;
}

type PlacedPin = Pin & { readonly resource: Resource };

/** Bicep's compiler chooses this type's version for each module. */
const NESTED_DEPLOYMENT = "microsoft.resources/deployments";

export const consistentApiVersions = defineRule({
  name: "consistent-api-versions",
  description: "Resources of one type in a stack all use the same API version.",
  level: "advisory",
  severity: "low",
  tags: ["api-versions"],
  remediationSteps:
    "Move the resources that use an older API version of the type to the newest version that the stack uses.",
  kinds: ["mixed-versions"],
  options: {},

  unchecked: unknownPinsOf,

  stack: {
    keep: (type) => (canPin(type) ? [] : undefined),
    derives: [distinctPins],

    *check(resource, stack) {
      for (const pin of resource.derive(distinctPins)) {
        const { type, version, use } = pin;
        const newest = stack.derive(newestPins).get(type);
        if (!newest || newest.version.text === version.text) continue;
        const where =
          newest.resource === resource ? "elsewhere in this resource" : `in the resource "${newest.resource.name}"`;
        yield {
          kind: "mixed-versions",
          consequence: "blocks-upgrade",
          ...placeOf(use),
          // The finding stands for every use of the type at this version, whichever of them comes first.
          memberNames: [{ path: use.path, value: type }],
          problem: `The API version${ofType(use)} is ${shownVersion(version, use)} here and ${shownVersion(newest.version, newest.use)} ${where}. The two versions can have different defaults and different retirement dates.`,
          advice: adviceFor(newest, pin, resource),
        };
      }
    },
  },
});

function adviceFor(newest: PlacedPin, { use, contents }: Pin, resource: Resource): string {
  const { version } = newest;
  if (newest.use.isSecret) return "Use the newer of the two versions in both places.";
  if (retirementOf(use.subject.armTypes, version)) {
    return `Microsoft has announced the retirement of ${version.text}, so use one newer version in both places.`;
  }
  if (version.suffix)
    return `Use one version in both places. Choose one that is no older than ${version.text}, and stable if possible.`;
  const steps = new Steps(use, resource, undefined, contents);
  // If another resource uses the version with the same major version of the provider, the provider offers it.
  const isShown = isTyped(newest.use) && majorOf(newest.resource) === majorOf(resource);
  if (!isTyped(use) || isShown || hasVersion(steps.choices.versions, version)) return steps.to(version);
  return `This resource's release of azure-native is not known to offer ${version.text} for the type. Use that version in both places once you upgrade to a release that does.`;
}

/** The first use of each type and version, which is all that the stack pass needs of a template. */
function distinctPins(resource: Resource): Pin[] {
  const pins = new Map<string, Pin>();
  for (const use of resource.derive(pinsOf).uses) {
    const { version } = use;
    const type = typeOf(use);
    if (!version || !type || use.existing || type === NESTED_DEPLOYMENT) continue;
    const key = `${type} ${version.text}`;
    if (pins.has(key)) continue;
    pins.set(key, { type, version, use: { ...use, declaration: undefined }, contents: contentsOf(use, resource) });
  }
  return [...pins.values()];
}

/** The Pulumi type, else the ARM type. Kinds that share an ARM type, such as data connectors, are kept apart. */
function typeOf({ subject: { ids, armTypes } }: VersionUse): string | undefined {
  return ids.length === 1 ? ids[0] : armTypes[0];
}

function newestPins({ resources }: Stack): Map<string, PlacedPin> {
  const newest = new Map<string, PlacedPin>();
  for (const resource of resources.filter(({ type }) => canPin(type))) {
    for (const pin of resource.derive(distinctPins)) {
      const known = newest.get(pin.type);
      if (!known || compareVersions(pin.version, known.version) > 0) newest.set(pin.type, { ...pin, resource });
    }
  }
  return newest;
}
