// Checks curated facts against the SDKs, through the catalog that `npm run catalog -- --check` holds equal to them.
import { typeEntryOf } from "../../policies/catalog/generated-data";
import { releasesOf } from "../../policies/catalog/releases";
import { shapeAt } from "../../policies/catalog/shapes";
import { inputsOf } from "../../policies/catalog/type-in-release";
import { resolveType } from "../../policies/facts/store";

export interface SdkReference {
  /** A default token. */
  type: string;
  /** An input, as `a.b`, `a[*].b` or `a.*`. */
  path?: string;
  /** Looks in this major, instead of the newest one that has the type. */
  major?: number;
}

/** One line for each reference that no SDK has, or that is stated for a token which resolves to another. */
export const missingFromSdk = (references: readonly SdkReference[]): string[] => references.flatMap(faultsOf);

function faultsOf({ type: token, path, major }: SdkReference): string[] {
  const type = resolveType(token);
  if (type.id !== token) return [`${token}: state it for ${type.id}`];
  const inputs = inputsOf(type, major);
  const isShipped = releasesOf(type.provider).some(([each]) => typeEntryOf(type)?.majors[each]);
  if (!inputs && (major !== undefined || !isShipped)) return [`${token}: no such type`];
  return path === undefined || shapeAt(inputs, path) ? [] : [`${token}: no input ${path}`];
}
