// Pulumi never marks an id as secret, though a provider builds it from values that can be.
import { groupBy } from "../../policies/model/group-by";
import { memoise } from "../../policies/model/memoise";
import { readInputs } from "../../policies/model/read-inputs";
import { valueAt } from "../../policies/model/select";
import { isList, isObject, UNKNOWN, type Value } from "../../policies/model/value";
import { dependenciesOf, providerUrnOf, type ResourceState } from "../input/resource-state";
import { stateEncoding } from "../input/stored-values";

/** A path or an address, without the query or the user name that could hold a credential. */
const PLAIN_ID = /^(?:\/|https:\/\/)[^?@]+$/;

/** In lower case, or unknown where state has it encrypted. */
type SecretText = string | typeof UNKNOWN;

function textsIn(value: Value | undefined): SecretText[] {
  if (isList(value) || isObject(value)) return Object.values(value).flatMap(textsIn);
  if (value === UNKNOWN) return [value];
  return value === undefined || value === null || value === "" ? [] : [String(value).toLowerCase()];
}

const secretsOf = memoise(({ inputs, outputs }: ResourceState): SecretText[] =>
  [inputs, outputs].flatMap((side) => {
    const { values, secrets } = readInputs(side, stateEncoding);
    return secrets.flatMap((path) => textsIn(valueAt(values, path)));
  }),
);

const statesByUrn = memoise((stack: readonly ResourceState[]) => groupBy(stack, ({ urn }) => urn));

/** The resource, its provider and all that their inputs come from. A parent's plain id passes its secret name on. */
function contributorsTo(state: ResourceState, stack: readonly ResourceState[]): Set<ResourceState> {
  const contributors = new Set([state]);
  // The loop also visits what it adds.
  for (const each of contributors) {
    const urns = Object.keys(each.propertyDependencies ?? {}).flatMap((input) => dependenciesOf(each, input));
    for (const urn of [providerUrnOf(each.provider ?? ""), ...urns]) {
      for (const source of statesByUrn(stack).get(urn) ?? []) contributors.add(source);
    }
  }
  return contributors;
}

/** The id to import the resource by, unless a secret may be part of it. */
export function importIdOf(state: ResourceState, stack: readonly ResourceState[]): string | undefined {
  const { id } = state;
  if (!id || !PLAIN_ID.test(id)) return undefined;
  const text = id.toLowerCase();
  // An id can also hold just a piece of a secret, as the URL of a key holds the last name in its vault's id.
  const words = text.match(/[\p{L}\p{N}_-]+/gu) ?? [];
  const mayBeInId = (secret: SecretText): boolean =>
    secret === UNKNOWN || text.includes(secret) || words.some((word) => secret.includes(word));
  return [...contributorsTo(state, stack)].some((each) => secretsOf(each).some(mayBeInId)) ? undefined : id;
}
