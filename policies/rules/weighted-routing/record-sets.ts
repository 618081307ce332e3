// Route 53 records of one zone, name and type answer the same queries.
import { inputsReadOf } from "../../facts/inputs-read";
import type { Fact } from "../../facts/schema";
import { factsOf } from "../../facts/store";
import type { Finding } from "../../model/finding";
import { groupBy } from "../../model/group-by";
import type { Path } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import type { Stack } from "../../azure/stack";
import type { ResourceType } from "../../model/type-token";
import { membersOf } from "../../azure/weights/members";
import { type Routing, routingOf } from "../../azure/weights/route53-routing";
import { keyOf, keysThatMayMatch, type RecordPlace, placeOf, possibleKeysOf, ROUTE53_ZONE } from "./record-place";

type RecordFinding = Finding<"all-zero" | "half-weighted">;

interface RecordEntry extends Routing {
  readonly resource: Resource;
  readonly fact: Fact<"route53-record">;
  readonly place: RecordPlace;
  /** The path of its weight, where that is known to be 0. */
  readonly zeroAt?: Path;
}

export const recordInputsOf = (type: ResourceType): readonly string[] | undefined =>
  type.id === ROUTE53_ZONE ? ["name"] : inputsReadOf(type, ["route53-record"]);

export function recordSetFindings(stack: Stack): Map<Resource, RecordFinding> {
  const records = stack.resources.flatMap((resource) => entryOf(resource, stack) ?? []);
  const mayTakeTraffic = records.filter(
    ({ policy, identifier, zeroAt }) =>
      policy === "unclear" || (!zeroAt && policy !== "other" && identifier !== "none"),
  );
  const liveKeys = new Set(mayTakeTraffic.flatMap(({ place }) => possibleKeysOf(place)));

  const findings = new Map<Resource, RecordFinding>();
  for (const set of groupBy(records, ({ place }) => keyOf(place)).values()) {
    const weighted = set.filter(({ policy }) => policy === "weighted");
    const [first] = weighted;
    if (!first) continue;
    // One account can hold a public and a private zone of one name, each with records of its own.
    const plain = first.fact.scope.is === "zone" ? set.filter(isPlain) : [];
    for (const { resource, fact } of plain) findings.set(resource, halfWeighted(fact, first.resource));

    const isAllZero = weighted.length > 1 && weighted.every(({ zeroAt }) => zeroAt);
    if (isAllZero && first.zeroAt && !keysThatMayMatch(first.place).some((key) => liveKeys.has(key))) {
      findings.set(first.resource, allZero(first.fact, first.zeroAt, weighted.length));
    }
  }
  return findings;
}

const isPlain = ({ policy, identifier }: RecordEntry): boolean => policy === "none" && identifier === "none";

function entryOf(resource: Resource, stack: Stack): RecordEntry | undefined {
  const fact = factsOf("route53-record", resource.type)[0];
  if (!fact) return undefined;
  const [member] = factsOf("weight", resource.type).flatMap((each) => membersOf(resource, each));
  const zeroAt = member?.weight === 0 ? member.weightPath : undefined;
  return { resource, fact, place: placeOf(resource, fact, stack), zeroAt, ...routingOf(resource, fact) };
}

const halfWeighted = (fact: Fact<"route53-record">, sibling: Resource): RecordFinding => ({
  kind: "half-weighted",
  consequence: "fails",
  path: [],
  source: fact.source,
  problem: `This record has no routing policy, but "${sibling.name}" has the same name and type and is weighted. Route 53 refuses that combination.`,
  advice: `Give this record a \`${fact.identifier}\` and a weight, which can be 0. If the record is already deployed, this change replaces it.`,
});

const allZero = ({ source }: Fact, path: Path, count: number): RecordFinding => ({
  kind: "all-zero",
  consequence: "misroutes",
  path,
  source,
  problem: `None of the ${count} weighted records of this name and type has a positive weight, so Route 53 splits the traffic equally between them.`,
  advice: "Give a positive weight to the records that should get traffic. To stop all traffic, delete the records.",
});
