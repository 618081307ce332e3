import { groupBy } from "../../../policies/model/group-by";
import { dependenciesOf } from "../../input/resource-state";
import type { PlanState, PlanStep } from "../plan-step";
import type { Operation, Plan, PlannedResource } from "../read-plan";

/** The operations that give a resource new outputs, the one that changes most of them first. */
const GIVE_NEW_OUTPUTS: readonly Operation[] = ["replace", "create", "update"];

const rankOf = ({ operation }: PlannedResource): number => GIVE_NEW_OUTPUTS.indexOf(operation);

/** One URN can also have an import, or the deletion of an old copy. Nothing follows from those. */
export const canBeFollowed = ({ operation }: Pick<PlannedResource, "operation">): boolean =>
  GIVE_NEW_OUTPUTS.includes(operation);

/** The URNs that an input was computed from. An SDK that does not tell inputs apart gives those of the resource. */
const inputDependenciesOf = (state: PlanState, input: string): readonly string[] =>
  Object.keys(state.propertyDependencies ?? {}).length > 0 ? dependenciesOf(state, input) : (state.dependencies ?? []);

/** Where one top-level input comes from. All changes inside the input share it. */
export interface InputSources {
  readonly all: Sources;
  /** The resources that the input was computed from. */
  readonly urns: readonly string[];
  /** Those of them that change. */
  readonly changing: readonly PlannedResource[];
  /** The changes that can make the input unknown: those of its dependencies, inside components and behind a `get`. */
  readonly behind: readonly PlannedResource[];
}

const byRank = (left: PlannedResource, right: PlannedResource): number => rankOf(left) - rankOf(right);

/** Finds the changes of a plan that another change can follow from. */
export class Sources {
  private readonly byUrn: ReadonlyMap<string, readonly PlannedResource[]>;
  private readonly byAncestor = new Map<string, PlannedResource[]>();

  constructor(readonly plan: Plan) {
    const changing = plan.resources.filter(canBeFollowed);
    this.byUrn = groupBy(changing, ({ state }) => state.urn);
    for (const planned of changing) {
      for (const urn of this.ancestorsOf(planned.state)) {
        const descendants = this.byAncestor.get(urn) ?? [];
        this.byAncestor.set(urn, descendants);
        descendants.push(planned);
      }
    }
  }

  stepsOf(urn: string): readonly PlanStep[] {
    return this.plan.steps.get(urn) ?? [];
  }

  /** Those of these resources that change. */
  among(urns: readonly string[]): PlannedResource[] {
    return [...new Set(urns)].flatMap((urn) => this.byUrn.get(urn) ?? []).sort(byRank);
  }

  ofInput(state: PlanState, input: string): InputSources {
    const urns = dependenciesOf(state, input);
    return { all: this, urns, changing: this.among(urns), behind: this.behind(state, input) };
  }

  private behind(state: PlanState, input: string): PlannedResource[] {
    const urns = new Set(inputDependenciesOf(state, input));
    // The loop also visits what it adds.
    for (const urn of urns) {
      const read = this.stepsOf(urn).find(({ op }) => op === "read");
      for (const dependency of read?.newState?.dependencies ?? []) urns.add(dependency);
    }
    const isOther = (planned: PlannedResource): boolean => planned.state.urn !== state.urn;
    const direct = this.among([...urns]).filter(isOther);
    if (direct.length > 0) return direct;
    return [...new Set([...urns].flatMap((urn) => this.byAncestor.get(urn) ?? []))].filter(isOther).sort(byRank);
  }

  /** As far up as the plan shows them. It leaves out a component that stays the same. */
  private ancestorsOf(state: PlanState): Set<string> {
    const ancestors = new Set(state.parent ? [state.parent] : []);
    for (const urn of ancestors) {
      const parent = this.stepsOf(urn).at(-1)?.newState?.parent;
      if (parent) ancestors.add(parent);
    }
    return ancestors;
  }
}
