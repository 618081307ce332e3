import { nameInUrn } from "../../../policies/model/resource";
import { allOf } from "../../../policies/model/lists";
import type { Operation, PlannedResource } from "../read-plan";
import type { Attribution } from "./origin";

const NOUNS: Record<Operation, string> = {
  delete: "deletion",
  replace: "replacement",
  update: "update",
  import: "import",
  create: "creation",
};

/** Such as "the update of `site`". */
export const changeName = (operation: Operation, urn: string): string =>
  `the ${NOUNS[operation]} of \`${nameInUrn(urn)}\``;

const MOST_NAMED = 3;

/** Each of thousands of properties can follow from each of thousands of resources. */
const MOST_LISTED = 10;

/** `isPart` says that these URNs are not all. */
export const followsFrom = (urns: readonly string[], isPart = false): Attribution => ({
  origin: "another-resource",
  follows: urns.slice(0, MOST_LISTED),
  followsMore: isPart || urns.length > MOST_LISTED || undefined,
});

/** `why` ends the sentence. */
export function following(sources: readonly PlannedResource[], why = ""): Attribution {
  const names = sources.slice(0, MOST_NAMED).map(({ operation, state }) => changeName(operation, state.urn));
  if (sources.length > MOST_NAMED) names.push(`${sources.length - MOST_NAMED} more`);
  const urns = sources.slice(0, MOST_LISTED + 1).map(({ state }) => state.urn);
  return { ...followsFrom(urns), originNote: `It follows from ${allOf(names)}${why}.` };
}
