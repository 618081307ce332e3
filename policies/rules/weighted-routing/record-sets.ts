// Route 53 records of one zone, name and type answer the same queries.
import { ROUTE53_ZONE } from "../../catalog/curated/weights/route53";
import type { Route53Fact } from "../../catalog/curated/weights/weight-fact";
import { route53FactOf, weightFactsOf } from "../../catalog/weights";
import type { Finding } from "../../model/finding";
import { groupBy } from "../../model/group-by";
import type { Path } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import type { Stack } from "../../model/stack";
import type { ResourceType } from "../../model/type-token";
import { membersOf } from "../weights/members";
import { type Routing, routingOf } from "../weights/route53-routing";
import { keyOf, keysThatMayMatch, type Place, placeOf, possibleKeysOf } from "./record-place";

type RecordFinding = Finding<"all-zero" | "half-weighted">;

interface RecordEntry extends Routing {
  readonly resource: Resource;
  readonly fact: Route53Fact;
  readonly place: Place;
  /** The path of its weight, where that is known to be 0. */
  readonly zeroAt?: Path;
}

export function recordInputsOf(type: ResourceType): readonly string[] | undefined {
  if (type.id === ROUTE53_ZONE) return ["name"];
  const fact = route53FactOf(type);
  return (
    fact && [fact.weightedPolicy, ...fact.otherPolicies, fact.identifier, fact.name, fact.recordType, fact.scope.input]
  );
}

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
      findings.set(first.resource, allZero(first.zeroAt, weighted.length));
    }
  }
  return findings;
}

const isPlain = ({ policy, identifier }: RecordEntry): boolean => policy === "none" && identifier === "none";

function entryOf(resource: Resource, stack: Stack): RecordEntry | undefined {
  const fact = route53FactOf(resource.type);
  if (!fact) return undefined;
  const [member] = weightFactsOf(resource.type).flatMap((each) => membersOf(resource, each));
  const zeroAt = member?.weight === 0 ? member.weightPath : undefined;
  return { resource, fact, place: placeOf(resource, fact, stack), zeroAt, ...routingOf(resource, fact) };
}

const halfWeighted = (fact: Route53Fact, sibling: Resource): RecordFinding => ({
  kind: "half-weighted",
  consequence: "fails",
  path: [],
  problem: `Route 53 refuses a plain record beside weighted ones of the same name and type, such as ${sibling.name}.`,
  advice: `Give it a \`${fact.identifier}\` and a weight, which can be 0. If the record exists, Route 53 replaces it.`,
});

const allZero = (path: Path, count: number): RecordFinding => ({
  kind: "all-zero",
  consequence: "misroutes",
  path,
  problem: `None of the ${count} weighted records of this name and type has a positive weight, so Route 53 answers with each of them equally.`,
  advice: "Give a positive weight to those that should get traffic. To stop all traffic, delete the records.",
});
