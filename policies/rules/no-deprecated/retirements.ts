// The values in a resource's inputs that Azure has retired, or has announced that it will retire.
import { allHold, passes } from "../../facts/conditions";
import type { Fact } from "../../facts/schema";
import { factsOf } from "../../facts/store";
import { retiredSeriesOf } from "../../facts/vm-series";
import { riskOfNewValue } from "../../lifecycle/risk";
import { alsoAt } from "../../lifecycle/wording";
import { isBeyondHorizon, whenAzure } from "../../model/deadline";
import type { Finding } from "../../model/finding";
import { groupBy } from "../../model/group-by";
import type { Path } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import type { Field } from "../../model/select";
import { UNKNOWN } from "../../model/value";

type Retirement = Pick<Fact<"retired-value">, "subject" | "on" | "keepsRunning" | "advice" | "source">;

interface RetiredUse {
  readonly retirement: Retirement;
  readonly path: Path;
}

/** A value that the provider filled in counts, because Azure gets it all the same. */
const sentFields = (resource: Resource, pattern: string): Field[] =>
  resource.all(pattern).filter(({ path, value }) => value !== UNKNOWN && !resource.isIgnored(path));

function* retiredUsesOf(resource: Resource): Generator<RetiredUse> {
  for (const fact of factsOf("retired-value", resource.type)) {
    for (const { path, value } of sentFields(resource, fact.path)) {
      if (passes(value, fact.value) && allHold(resource, fact.when, path)) yield { retirement: fact, path };
    }
  }
  for (const fact of factsOf("vm-size", resource.type)) {
    for (const { path, value } of sentFields(resource, fact.path)) {
      const series = typeof value === "string" && retiredSeriesOf(value);
      if (!series) continue;
      const subject = `the ${series.name} series of virtual machine sizes`;
      const advice = "Use a size of a current series.";
      yield { retirement: { subject, on: series.on, advice, source: series.source }, path };
    }
  }
}

/** One finding for each thing that is retired, at the first input that has it. */
export function* retiredValuesOf(
  resource: Resource,
  horizonDays: number | null,
  now: Date,
): Generator<Finding<"retired-value">> {
  const causeOf = ({ retirement: { subject, advice, source } }: RetiredUse): string =>
    JSON.stringify([subject, advice, source]);
  for (const [first, ...others] of groupBy([...retiredUsesOf(resource)], causeOf).values()) {
    if (!first) continue;
    const { retirement, path } = first;
    const filledIn = resource.isDefaulted(path)
      ? " The provider fills it in, because the program leaves the input out."
      : "";
    yield {
      kind: "retired-value",
      consequence: retirement.keepsRunning ? "blocks-upgrade" : "fails",
      path,
      isAboutValue: true,
      isRemoval: true,
      deadline: retirement.keepsRunning ? undefined : retirement.on,
      isBeyondHorizon: isBeyondHorizon(retirement.on, horizonDays, now),
      source: retirement.source,
      problem: retirementNotice(retirement, now) + filledIn + alsoAt(others.map((other) => other.path)),
      advice: `${retirement.advice} ${riskOfNewValue(resource.type, path)}`,
    };
  }
}

export function retirementNotice({ subject = "this value", on, keepsRunning }: Retirement, now: Date): string {
  if (!on) return `Azure has retired ${subject}, and refuses a new resource with this value.`;
  return `${whenAzure(on, now, keepsRunning ? ["ends support for", "ended support for"] : ["retires", "retired"])} ${subject}.`;
}
