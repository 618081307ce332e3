import { heldReleasesAround, inputsAt } from "../../policies/catalog/history";
import type { TypeShape } from "../../policies/catalog/shapes";
import { memoise } from "../../policies/model/memoise";
import type { ResourceType } from "../../policies/model/type-token";

/** A type's inputs in its provider's own release, or else in the nearest ones that the catalog holds. */
export const releaseShapesOf = memoise((type: ResourceType): TypeShape[] => {
  const { provider, providerVersion } = type;
  if (provider === "other" || !providerVersion) return [];
  return heldReleasesAround(provider, providerVersion).flatMap((release) => inputsAt(type, release) ?? []);
});
