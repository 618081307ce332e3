// The one question that the catalog answers: what is this type in this release, and how sure is that?
import { memoise, memoiseByName } from "../model/memoise";
import { compareProviderVersions, type ProviderVersion } from "../model/provider-version";
import type { KnownType, ResourceType, TypeToken } from "../model/type-token";
import { type OfferedVersions, versionsIn } from "./api-versions";
import type { MajorEntry } from "./format";
import { identify, typeEntryOf } from "./generated-data";
import { entryAt, heldReleasesOf, inputsFileAt } from "./history";
import { releasesOf } from "./releases";
import { type TypeShape, typeShapeIn } from "./shapes";

/** A default type as one release of the catalog has it. */
export interface HeldType extends OfferedVersions {
  readonly release: ProviderVersion;
  /** Absent for an early major. It loads the module's large table. */
  readonly inputs: () => TypeShape | undefined;
}

/**
 * How the release of a resource's provider stands to the catalog.
 * - `exact`: the catalog holds that release.
 * - `near`: it holds a later one of the same major.
 * - `newer`: it holds only earlier ones of that major, so the provider may have what the catalog lacks.
 * - `assumed`: nothing records the release.
 * - `old-major`, `future-major`: it holds no release of that major.
 */
export type Certainty = "exact" | "near" | "newer" | "assumed" | "old-major" | "future-major";

export interface TypeInRelease {
  readonly certainty: Certainty;
  /**
   * The last release of the provider's major that the catalog holds. Its facts hold for the whole major. Where the
   * provider's release is assumed, it is the newest one that has the token.
   */
  readonly described?: ProviderVersion;
  /** The type in `described`, with its deprecations. */
  readonly entry?: MajorEntry;
  /** Oldest first: the type in the provider's own release, or else in the nearest on each side, or if assumed, in any. */
  readonly candidates: () => readonly HeldType[];
}

const LAST_MAJOR_WITH_EXPLICIT_VERSIONS = 2;

export const typeInRelease = memoise((type: ResourceType): TypeInRelease => {
  const { provider, providerVersion: version } = type;
  const described = releasesOf(provider).findLast(([major]) =>
    version ? major === version[0] : hasToken(type, major),
  );
  const held = heldReleasesOf(provider);
  const nearest = version ? releasesAround(version, held) : held;
  let candidates: readonly HeldType[] | undefined;
  return {
    certainty: certaintyOf(version, nearest, held),
    described,
    entry: described && typeEntryOf(type)?.majors[described[0]],
    candidates: () => (candidates ??= nearest.flatMap((release) => typeAt(type, release) ?? [])),
  };
});

function hasToken(type: TypeToken, major: number): boolean {
  const entry = typeEntryOf(type)?.majors[major];
  if (!entry) return false;
  return type.form === "explicit" ? major <= LAST_MAJOR_WITH_EXPLICIT_VERSIONS : !entry.explicitOnly;
}

function releasesAround(version: ProviderVersion, held: readonly ProviderVersion[]): ProviderVersion[] {
  const ofMajor = held.filter(([major]) => major === version[0]);
  const before = ofMajor.findLast((release) => compareProviderVersions(release, version) <= 0);
  const after = ofMajor.find((release) => compareProviderVersions(release, version) >= 0);
  return [...new Set([before, after])].filter((release) => release !== undefined);
}

function certaintyOf(
  version: ProviderVersion | undefined,
  nearest: readonly ProviderVersion[],
  held: readonly ProviderVersion[],
): Certainty {
  if (!version) return "assumed";
  const last = nearest.at(-1);
  if (!last) return version[0] > (held.at(-1)?.[0] ?? Infinity) ? "future-major" : "old-major";
  const order = compareProviderVersions(version, last);
  return order === 0 ? "exact" : order > 0 ? "newer" : "near";
}

const typesAt = memoise((release: ProviderVersion) =>
  memoiseByName((token: string): HeldType | undefined => {
    const type = identify(token);
    const entry = entryAt(type, release);
    let shape: TypeShape | undefined;
    const inputs = (): TypeShape | undefined => (shape ??= typeShapeIn(inputsFileAt(type, release), type.name));
    return entry && { release, ...versionsIn(entry), inputs };
  }),
);

/** Undefined where that release of the catalog has no default type of this module and name. */
export const typeAt = (type: TypeToken, release: ProviderVersion): HeldType | undefined =>
  typesAt(release)(type.unversioned);

/** The inputs in the releases that stand for the provider's. Empty where its release is not recorded. */
export const ownInputsOf = memoise((type: ResourceType): TypeShape[] =>
  type.providerVersion
    ? typeInRelease(type)
        .candidates()
        .flatMap(({ inputs }) => inputs() ?? [])
    : [],
);

/**
 * The inputs of a type at its default API version, whatever version the token pins. With `major`, as that major has
 * them; else those of `type.id` in the newest major that has it.
 */
export function inputsOf(type: KnownType, major?: number): TypeShape | undefined {
  const id = identify(type.id);
  for (const release of releasesOf(type.provider).toReversed()) {
    if (major !== undefined && release[0] !== major) continue;
    const shape = (major === undefined ? undefined : typeAt(type, release)?.inputs()) ?? typeAt(id, release)?.inputs();
    if (shape) return shape;
  }
  return undefined;
}
