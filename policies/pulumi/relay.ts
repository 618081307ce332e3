import type { Policies, ReportViolation, ResourceValidationArgs, StackValidationArgs } from "@pulumi/policy";

type Validation<Args> = (args: Args, report: ReportViolation) => void;
type Violation = Parameters<ReportViolation>;

interface Configurable {
  getConfig(): object;
}

interface Seat<Args> {
  readonly validate: Validation<Args>;
  readonly policy: string;
  /** By request: the violations that it has yet to report, or undefined where it must still judge for itself. */
  readonly owed: Map<string, readonly Violation[] | undefined>;
}

/**
 * The SDK deserialises a request anew for every policy, which costs more than all the rules together. So the first
 * policy that it calls judges for the others, and each of those is offered to the SDK only while it has something to
 * report. A violation still comes from its own policy, at that policy's level.
 */
class Relay<Args extends Configurable> {
  private readonly seats: Seat<Args>[] = [];
  private leader?: Seat<Args>;

  /**
   * @param keyOf Tells requests apart, since they can overlap.
   * @param configs By policy, from its first call on. A disabled policy never gets one.
   */
  constructor(
    private readonly keyOf: (args: Args) => string,
    private readonly configs: Map<string, object>,
  ) {}

  /** Returns what to ask before each request: it gives the validation to call, or nothing while that would be idle. */
  add(policy: string, validate: Validation<Args>): () => Validation<Args> | undefined {
    const seat: Seat<Args> = { policy, validate, owed: new Map() };
    this.seats.push(seat);
    const call: Validation<Args> = (args, report) => {
      if (!this.configs.has(policy)) this.configs.set(policy, args.getConfig());
      this.leader ??= seat;
      if (seat === this.leader) this.lead(seat, args, report);
      else this.follow(seat, args, report);
    };
    return () => (!this.leader || seat === this.leader || seat.owed.size > 0 ? call : undefined);
  }

  private lead(leader: Seat<Args>, args: Args, report: ReportViolation): void {
    leader.validate(args, report);
    const key = this.keyOf(args);
    let config: object | undefined;
    const borrowed = { ...args, getConfig: () => config };
    const violations: Violation[] = [];
    const collect: ReportViolation = (...violation) => violations.push(violation);
    for (const seat of this.seats) {
      if (seat === leader) continue;
      config = this.configs.get(seat.policy);
      if (config) seat.validate(borrowed, collect);
      if (!config || violations.length > 0) seat.owed.set(key, config && violations.splice(0));
    }
  }

  private follow({ validate, owed }: Seat<Args>, args: Args, report: ReportViolation): void {
    const key = this.keyOf(args);
    const violations = owed.get(key);
    if (!owed.delete(key)) return;
    if (violations) for (const violation of violations) report(...violation);
    else validate(args, report);
  }
}

/** Only for a pack in which the SDK alone calls the policies, and none is asynchronous. A team's pack may wrap any. */
export function relayed(policies: Policies): Policies {
  const configs = new Map<string, object>();
  const relays = {
    validateResource: new Relay<ResourceValidationArgs>(({ urn }) => urn, configs),
    validateStack: new Relay<StackValidationArgs>(() => "stack", configs),
  };

  return policies.map((policy) => {
    // What the SDK passes over at least cost. It would call a remediation without a validation not applicable.
    const idle = { validateResource: "remediateResource" in policy ? [] : undefined, validateStack: undefined };
    const copy = { ...policy };
    for (const pass of ["validateResource", "validateStack"] as const) {
      const validate: unknown = Reflect.get(policy, pass);
      if (typeof validate !== "function") continue;
      const current = relays[pass].add(policy.name, validate as Validation<Configurable>);
      Object.defineProperty(copy, pass, { get: () => current() ?? idle[pass] });
    }
    return copy;
  });
}
