import { allHold } from "../facts/conditions";
import { factsOf } from "../facts/store";
import { parseDuration } from "../model/duration";
import { parseIpRange } from "../model/ip-address";
import { covers, type Path, toPath } from "../model/property-path";
import { Resource } from "../model/resource";
import { fingerprintOf, type Value } from "../model/value";
import { judgeForm } from "./forms/judge-form";

/** A kind of value that has several spellings. */
interface Notation {
  readonly name: string;
  /** The inputs that hold it, where the value alone does not show that. */
  readonly inputs?: RegExp;
  /** The same for all spellings of one value. Undefined for a text of another kind. */
  meaningOf(text: string): string | bigint | undefined;
}

const lowerCaseOf =
  (pattern: RegExp) =>
  (text: string): string | undefined =>
    pattern.test(text) ? text.toLowerCase() : undefined;

function ipRangeOf(text: string): string | undefined {
  const range = parseIpRange(text);
  return range && [range.bits, range.address, range.prefix ?? range.bits].join();
}

/** Months and years have no fixed length. */
function lengthOf(text: string): bigint | undefined {
  const duration = parseDuration(text);
  return duration?.isApproximate ? undefined : duration?.ticks;
}

function instantOf(text: string): string | undefined {
  const [, time, fraction = "", zone = ""] =
    /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d{1,9}))?(Z|[+-]\d\d:\d\d)$/.exec(text) ?? [];
  const instant = Date.parse(`${time ?? ""}${zone}`);
  return Number.isNaN(instant) ? undefined : `${instant}.${fraction.padEnd(9, "0")}`;
}

/** Long numbers lose digits when they are parsed, and could then pass for equal. */
function documentOf(text: string): string | undefined {
  try {
    return /^\s*[{[]/.test(text) && !/[:,[]\s*-?[\d.]{16}/.test(text)
      ? fingerprintOf(JSON.parse(text) as Value)
      : undefined;
  } catch {
    return undefined;
  }
}

export const shortRegion = (region: string): string => region.toLowerCase().replaceAll(" ", "");

const NOTATIONS: readonly Notation[] = [
  { name: "location", inputs: /^locations?$/, meaningOf: shortRegion },
  { name: "resource group", inputs: /^resourceGroupName$/, meaningOf: (text) => text.toLowerCase() },
  {
    name: "resource id",
    meaningOf: (text) => lowerCaseOf(/^\/(subscriptions|providers)\//i)(text)?.replace(/\/$/, ""),
  },
  { name: "GUID", inputs: /ids?$/i, meaningOf: lowerCaseOf(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i) },
  { name: "address", meaningOf: ipRangeOf },
  { name: "duration", meaningOf: lengthOf },
  { name: "time", meaningOf: instantOf },
  { name: "JSON document", meaningOf: documentOf },
  {
    name: "DNS name",
    inputs: /(fqdn|cname|nsdname|ptrdname|exchange|host|hostName|domain|domainName|zoneName|^target|^record)s?$/i,
    meaningOf: (text) => lowerCaseOf(/^[\w*-]+\.[\w.-]+$/)(text)?.replace(/\.$/, ""),
  },
  {
    name: "option",
    inputs:
      /(type|mode|tier|kind|protocol|state|status|access|action|direction|level|method|sku|skuName|size|permission)s?$/i,
    meaningOf: lowerCaseOf(/^[a-z][\w-]*$/i),
  },
];

/** The kind of value of which the two texts of an input are spellings, such as `duration`. */
export function sharedNotationOf(input: string, left: string, right: string): string | undefined {
  return NOTATIONS.find((notation) => {
    const meaning = (notation.inputs?.test(input) ?? true) ? notation.meaningOf(left) : undefined;
    return meaning !== undefined && meaning === notation.meaningOf(right);
  })?.name;
}

const CASELESS_FORMS: readonly string[] = ["word", "lower-case", "lower-case-name"];

/** Whether the forms that are known for an input make the two texts one value. */
export function haveOneForm(resource: Resource, path: Path, left: string, right: string): boolean {
  const facts = factsOf("value-form", resource.type).filter(
    (fact) => covers(toPath(fact.path), path) && allHold(resource, fact.when, path),
  );
  const stored = (text: string): string =>
    facts.reduce(
      (value, fact) =>
        CASELESS_FORMS.includes(fact.form)
          ? value.toLowerCase()
          : (judgeForm(fact, { path, value }, resource)?.canonical ?? value),
      text,
    );
  return stored(left) === stored(right);
}
