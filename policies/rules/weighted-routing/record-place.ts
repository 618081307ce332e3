import type { Fact } from "../../facts/schema";
import type { Resource } from "../../model/resource";
import type { Stack } from "../../azure/stack";
import { UNKNOWN, type Value } from "../../model/value";

export const ROUTE53_ZONE = "aws:route53/zone:Zone";

/** Which queries a Route 53 record answers. A part is undefined where it is not known. */
export interface RecordPlace {
  readonly zone?: string;
  readonly name?: string;
  readonly type?: string;
}

const zonesByUrn = (stack: Stack): Map<string, Resource> =>
  new Map(stack.resources.filter(({ type }) => type.id === ROUTE53_ZONE).map((zone) => [zone.urn, zone]));

const dnsName = (value: Value | undefined): string | undefined =>
  typeof value === "string" ? value.toLowerCase().replace(/\.$/, "") : undefined;

export function placeOf(
  record: Resource,
  { scope, name, recordType }: Fact<"route53-record">,
  stack: Stack,
): RecordPlace {
  const [urn = "", ...others] = new Set(stack.dependenciesOf(record, scope.input));
  const zone = others.length === 0 ? stack.derive(zonesByUrn).get(urn) : undefined;
  const id = record.get(scope.input) ?? (scope.is === "account" ? "" : undefined);
  const knownId = typeof id === "string" ? `${scope.is} ${id.replace("/hostedzone/", "")}` : undefined;
  return {
    zone: id === UNKNOWN ? zone?.urn : knownId,
    name: qualified(dnsName(record.get(name)), dnsName(zone?.get("name"))),
    type: dnsName(record.get(recordType)),
  };
}

/** The provider adds the zone's name to a record's name that lacks it. */
function qualified(name: string | undefined, zone: string | undefined): string | undefined {
  if (name === undefined || !zone || name.endsWith(zone)) return name;
  return name === "" ? zone : `${name}.${zone}`;
}

const key = (...parts: readonly (string | undefined)[]): string => JSON.stringify(parts);

/** Equal for the records of one set. Undefined where any part is not known. */
export const keyOf = ({ zone, name, type }: RecordPlace): string | undefined =>
  [zone, name, type].includes(undefined) ? undefined : key(zone, name, type);

// While the zone's name is unknown, `www` may mean `www.example.com`, so a full name is also indexed under `www.`.
const firstLabelOf = (name: string): string => name.split(".", 1).join("");

/** The keys that a record is indexed under. Two records may be in one set if one of these is in the other's `keysThatMayMatch`. */
export function possibleKeysOf({ zone, name, type }: RecordPlace): string[] {
  const names = name?.includes(".") ? [name, `${firstLabelOf(name)}.`] : [name];
  return names.map((each) => key(zone, each, type));
}

export function keysThatMayMatch({ zone, name = "", type }: RecordPlace): string[] {
  const names = [name, undefined, name.includes(".") ? firstLabelOf(name) : `${name}.`];
  return [zone, undefined].flatMap((inZone) =>
    names.flatMap((each) => [key(inZone, each, type), key(inZone, each, undefined)]),
  );
}
