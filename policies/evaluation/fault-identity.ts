import { createHash } from "node:crypto";
import type { Finding } from "../model/finding";
import { type Path, withoutIndexes } from "../model/property-path";
import type { Resource } from "../model/resource";
import type { Field } from "../model/select";
import { UNKNOWN } from "../model/value";

/**
 * What tells a fault from every other one of its kind on its resource, wherever it stands in a list. Baselines store
 * these digests, so what goes into them must never change.
 */
export interface FaultIdentity {
  /** From the names of the list members on its path, and its value. Absent while one of those names is unknown. */
  readonly byName?: string;
  /**
   * From its number among the faults at the same path pattern that are not told by name. It holds nothing of any value
   * or map key, so it is what a baseline stores wherever `byName` would be the digest of a secret.
   */
  readonly byCount?: string;
}

/** The identities of all that one rule found on one resource. `recorded` has the digests in its waivers. */
export function identitiesOf(
  resource: Resource,
  findings: readonly Finding[],
  recorded: ReadonlySet<unknown>,
): FaultIdentity[] {
  const seen = new Map<string, number>();
  // Faults that nothing else tells apart are numbered, so that a waiver never covers more than one of them.
  const digestOf = (...parts: unknown[]): string => {
    const text = JSON.stringify(parts);
    const number = seen.get(text) ?? 0;
    seen.set(text, number + 1);
    return createHash("sha256").update(`${text}${number}`).digest("hex").slice(0, 16);
  };

  return findings.map((finding) => {
    const { kind, path, keysFrom, isAboutValue } = finding;
    const pattern = withoutIndexes(path);
    const count = (): string => digestOf(kind, pattern.slice(0, keysFrom));
    const names = finding.memberNames ?? namesAlong(resource, path);
    if (names.some(({ value }) => value === UNKNOWN)) return { byCount: count() };

    const value = isAboutValue ? (finding.about ?? scalarAt(resource, path)) : undefined;
    const byName = digestOf(kind, pattern, value, ...names.map((name) => name.value));
    const sources = [...names.map((name) => name.path), ...(isAboutValue || keysFrom !== undefined ? [path] : [])];
    // Where secrets are not marked, only the waivers show which faults were recorded by name.
    const isCounted = sources.some((source) => resource.mayBeSecret(source)) && !recorded.has(byName);
    return { byName, byCount: isCounted ? count() : undefined };
  });
}

function namesAlong(resource: Resource, path: Path): Field[] {
  return path.flatMap((step, at) => {
    const namePath = [...path.slice(0, at + 1), "name"];
    const value = typeof step === "number" ? resource.get(namePath) : undefined;
    return typeof value === "string" || value === UNKNOWN ? [{ path: namePath, value }] : [];
  });
}

/** A list or an object can hold a secret further in. */
function scalarAt(resource: Resource, path: Path): unknown {
  const value = resource.get(path);
  return typeof value === "object" ? undefined : value;
}
