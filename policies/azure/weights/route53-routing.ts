import type { Fact } from "../../facts/schema";
import type { Resource } from "../../model/resource";
import { isEmpty, isList } from "../../model/value";

/** What a Route 53 record says about its routing. `unclear` is an unknown, ignored or oddly shaped input. */
export interface Routing {
  readonly policy: "weighted" | "other" | "none" | "unclear";
  readonly identifier: "set" | "none" | "unclear";
}

export const routingOf = (record: Resource, fact: Fact<"route53-record">): Routing => ({
  policy: policyOf(record, fact),
  identifier: identifierOf(record, fact),
});

function policyOf(
  record: Resource,
  { path: weightedPolicy, otherPolicies }: Fact<"route53-record">,
): Routing["policy"] {
  const weighted = record.get(weightedPolicy);
  if (typeof weighted === "number" || (isList(weighted) && weighted.length > 0)) return "weighted";
  if (otherPolicies.some((input) => record.get(input) !== false && !isEmpty(record.get(input)))) return "other";
  const isIgnored = [weightedPolicy, ...otherPolicies].some((input) => record.isPartlyIgnored(input));
  return isEmpty(weighted) && !isIgnored ? "none" : "unclear";
}

function identifierOf(record: Resource, { identifier }: Fact<"route53-record">): Routing["identifier"] {
  const value = record.get(identifier);
  if (record.isIgnored(identifier)) return "unclear";
  if (isEmpty(value)) return "none";
  return typeof value === "string" ? "set" : "unclear";
}
