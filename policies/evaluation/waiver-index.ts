import type { Finding } from "../model/finding";
import { groupBy } from "../model/group-by";
import { type Path, type Segment, toPath, WILDCARD } from "../model/property-path";
import { nameInUrn } from "../model/resource";
import type { FaultIdentity } from "./fault-identity";
import { GlobIndex } from "./glob-index";
import type { Waiver } from "./waivers";

/** The waivers of one resource glob, by the steps of their paths, then by `about`, then by `fault`. */
class PathTree {
  private readonly below = new Map<Segment, PathTree>();
  private readonly here = new Map<string | undefined, Map<string | undefined, Waiver[]>>();

  add(waiver: Waiver, [step, ...rest]: Path): void {
    if (step !== undefined) {
      entry(this.below, step, () => new PathTree()).add(waiver, rest);
      return;
    }
    const byFault = entry(this.here, waiver.about, () => new Map<string | undefined, Waiver[]>());
    entry(byFault, waiver.fault, (): Waiver[] => []).push(waiver);
  }

  covering([step, ...rest]: Path, about: string | undefined, identity: () => FaultIdentity): Waiver[] {
    const own = [...new Set([undefined, about])].flatMap((each) => withFault(this.here.get(each), identity));
    const steps = step === undefined ? [] : [...new Set([step, WILDCARD])];
    return [...own, ...steps.flatMap((each) => this.below.get(each)?.covering(rest, about, identity) ?? [])];
  }
}

function withFault(byFault: Map<string | undefined, Waiver[]> | undefined, identity: () => FaultIdentity): Waiver[] {
  if (!byFault) return [];
  const { byName, byCount } = identity();
  // A name that is unknown in a preview may be the recorded one. The update knows it, and judges again.
  const faults = byName === undefined ? [...byFault.keys()] : [...new Set([undefined, byName, byCount])];
  return faults.flatMap((fault) => byFault.get(fault) ?? []);
}

function entry<Key, Content>(map: Map<Key, Content>, key: Key, create: () => Content): Content {
  const content = map.get(key) ?? create();
  map.set(key, content);
  return content;
}

interface ResourceWaivers {
  readonly glob: string;
  readonly waivers: readonly Waiver[];
  readonly tree: PathTree;
}

/** A pattern such as `*-prod` is meant for resources, although the name of a provider or a stack can match it too. */
const spellsOut = (glob: string, urn: string): boolean =>
  glob.endsWith(`::${nameInUrn(urn)}`) || /pulumi:(providers|pulumi):/.test(glob);

/** The waivers, expired or not, that cover a finding, or its part that is about one thing. */
export type WaiverLookUp = (finding: Finding, about: string | undefined, identity: () => FaultIdentity) => Waiver[];

/** Finds a finding's waivers without trying every one: a baseline can hold thousands for a single resource. */
export class WaiverIndex {
  private index?: GlobIndex<ResourceWaivers>;

  constructor(readonly all: readonly Waiver[]) {}

  /** The waivers whose glob matches the URN. */
  naming(urn: string): Waiver[] {
    return this.matching(urn).flatMap(({ waivers }) => waivers);
  }

  /** `owners` are the provider and the stack that a shared cause is reported on. */
  lookUpFor(urn: string, owners: readonly string[] = []): WaiverLookUp {
    const ofOwners = owners.flatMap((owner) => this.matching(owner).filter(({ glob }) => spellsOut(glob, owner)));
    const trees = [...new Set([...this.matching(urn), ...ofOwners])].map(({ tree }) => tree);
    return (finding, about, identity) =>
      trees
        .flatMap((tree) => tree.covering(finding.path, about, identity))
        .filter(({ kind = finding.kind }) => kind === finding.kind);
  }

  private matching(urn: string): ResourceWaivers[] {
    this.index ??= new GlobIndex(
      [...groupBy(this.all, ({ resource }) => resource)].map(([glob, waivers]) => {
        const tree = new PathTree();
        for (const waiver of waivers) tree.add(waiver, toPath(waiver.path ?? []));
        return { glob, waivers, tree };
      }),
      ({ glob }) => glob,
    );
    return this.index.matching(urn);
  }
}
