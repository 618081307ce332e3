import type { Package } from "../../policies/catalog/format";
import { type Change, type Outcome, OUTCOMES } from "../../policies/lifecycle/change";
import type { FileFault } from "../input/file-error";
import type { SourcePosition } from "../input/resource-state";

export interface AffectedResource {
  readonly urn: string;
  readonly source?: SourcePosition;
  /** Only where the resource must be imported, and its id is not secret. */
  readonly importId?: string;
}

/** The resources of one type to which the upgrade does the same. */
export interface Group<Member = AffectedResource> {
  readonly type: string;
  readonly outcome: Outcome;
  /** Worst first. */
  readonly changes: readonly Change[];
  readonly resources: Member[];
}

/** One release of a provider that a stack uses. */
export interface ProviderUse {
  readonly provider: Package;
  /** Absent where state records none. */
  readonly release?: string;
  /** `reached`: it is the target or a later one. `left`: `--to` names only the other provider. */
  readonly status: "upgraded" | "reached" | "left";
}

export interface StackSummary {
  readonly name: string;
  readonly file: string;
  readonly outcome: Outcome;
  readonly providers: readonly ProviderUse[];
  /** Its Azure resources, by outcome. */
  readonly resources: Readonly<Record<Outcome, number>>;
}

export interface UpgradeReport {
  readonly targets: readonly { provider: Package; release: string; forecast: boolean }[];
  /** Stacks, by outcome. */
  readonly summary: Readonly<Record<Outcome, number>>;
  /** Worst first, as are the groups. */
  readonly stacks: readonly StackSummary[];
  readonly groups: readonly Group<AffectedResource & { readonly stack: string; readonly file: string }>[];
  readonly notes: readonly string[];
  readonly errors: readonly FileFault[];
}

export const isUpgraded = ({ providers }: StackSummary): boolean =>
  providers.some(({ status }) => status === "upgraded");

export const countsOf = (count: (outcome: Outcome) => number): Record<Outcome, number> =>
  Object.fromEntries(OUTCOMES.map((outcome) => [outcome, count(outcome)])) as Record<Outcome, number>;

export const groupKeyOf = ({ type, changes }: Pick<Group, "type" | "changes">): string =>
  [type, ...changes.flatMap(({ outcome, problem, advice }) => [outcome, problem, advice])].join("\n");
