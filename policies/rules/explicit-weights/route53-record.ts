import type { Fact } from "../../facts/schema";
import { factsOf } from "../../facts/store";
import type { Finding } from "../../model/finding";
import { toPath } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import { membersOf, ZERO_IS_VALID } from "../../azure/weights/members";
import { routingOf } from "../../azure/weights/route53-routing";

/** A weight and an identifier go together, whatever the other records of the name look like. */
export function* recordFindings(
  record: Resource,
  fact: Fact<"route53-record">,
): Iterable<Finding<"missing-weight" | "missing-identifier">> {
  const { policy, identifier } = routingOf(record, fact);
  const missing = { kind: "missing-weight", consequence: "fails", source: fact.source } as const;
  if (policy === "none" && identifier === "set") {
    yield {
      ...missing,
      path: toPath(fact.path),
      problem:
        "This record has a set identifier but no routing policy, which Route 53 refuses. This can happen when a program treats a weight of 0 as false.",
      advice: `Give the record a weight from 0 to 255, or another routing policy. ${ZERO_IS_VALID}`,
    };
  }
  if (policy !== "weighted") return;
  for (const { weight, weightPath } of factsOf("weight", record.type).flatMap((each) => membersOf(record, each))) {
    if (weight !== "omitted") continue;
    yield {
      ...missing,
      path: weightPath,
      problem: "Route 53 needs a weight on every weighted record.",
      advice: `Write a weight from 0 to 255. ${ZERO_IS_VALID}`,
    };
  }
  if (identifier === "none") {
    yield {
      kind: "missing-identifier",
      consequence: "fails",
      path: toPath(fact.identifier),
      source: fact.source,
      problem: "Route 53 needs a set identifier on every weighted record.",
      advice: "Write an identifier that no other record of this name and type has.",
    };
  }
}
