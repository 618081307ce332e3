import { type AzureObject, azureObjectOf } from "../../policies/azure/object-names";
import { resolveType } from "../../policies/facts/store";
import { moveOf } from "../../policies/lifecycle/successors";
import { groupBy } from "../../policies/model/group-by";
import { readInputs } from "../../policies/model/read-inputs";
import { nameInUrn } from "../../policies/model/resource";
import { providerUrnOf, type ResourceState } from "../input/resource-state";
import { planEncoding } from "../input/stored-values";
import type { Setting } from "./comparison";
import type { Operation, PlannedResource } from "./read-plan";
import { resourceOf } from "./resource-of";

/** An entry of the `aliases` resource option. */
export type Alias = { readonly type?: string; readonly name?: string } | { readonly urn: string };

interface Candidate extends AzureObject {
  readonly planned: PlannedResource;
  readonly state: ResourceState;
  /** The name that the program gave it. */
  readonly name: string;
}

function candidatesIn(resources: readonly PlannedResource[], operation: Operation, { typeOf }: Setting): Candidate[] {
  return resources.flatMap((planned) => {
    const { state } = planned;
    if (planned.operation !== operation || state.delete) return [];
    const resource = resourceOf(state, typeOf(state), readInputs(state.inputs, planEncoding));
    return resource.type.provider === "other"
      ? []
      : { ...azureObjectOf(resource), planned, state, name: resource.name };
  });
}

/** Equal for the candidates that may be one object. */
function keyOf({ kind, names }: Candidate): string | undefined {
  return names.length > 0 && !names.includes(undefined) ? JSON.stringify([kind, names.toSorted()]) : undefined;
}

/** Whether each name of `next` fits the one in the same place in `old`. Any place will do where the places are unknown. */
function namesFit(
  old: Candidate,
  next: Candidate,
  fits: (old: string | undefined, next: string | undefined) => boolean,
): boolean {
  return next.names.every((name, at) => {
    const place = old.inputs || next.inputs ? (old.inputs?.indexOf(next.inputs?.[at] ?? "") ?? -1) : at;
    return place < 0 ? old.names.some((each) => fits(each, name)) : fits(old.names[place], name);
  });
}

export const isDefaultProvider = (urn: string): boolean => /^(default(_\d.*)?)?$/.test(nameInUrn(urn));

/** Whether a provider made the name up, from the one that the program gave the resource and a random suffix. */
export const isMadeUpName = (name: string, stem: string): boolean =>
  name.toLowerCase().startsWith(stem.toLowerCase()) && /^[\da-f]{7,8}$/.test(name.slice(stem.length));

/** Two providers of one package that the program made itself may well be two subscriptions. */
function mayShareSubscription(old: ResourceState, next: ResourceState): boolean {
  const [left = "", right = ""] = [old, next].map(({ provider }) => providerUrnOf(provider ?? ""));
  return left === right || left.split("::")[2] !== right.split("::")[2] || [left, right].every(isDefaultProvider);
}

/** One resource of the program, whose known names agree. A provider makes a name up anew for each creation. */
function isContinuedBy(old: Candidate, next: Candidate): boolean {
  const successors = moveOf(resolveType(old.state.type))?.successors ?? [];
  const isRelated = old.kind === next.kind || successors.some(({ token }) => token === resolveType(next.state.type).id);
  const isMadeUp = (name: string | undefined): boolean => name !== undefined && isMadeUpName(name, next.name);
  return (
    isRelated && namesFit(old, next, (was, is) => is === undefined || is === was || (isMadeUp(is) && isMadeUp(was)))
  );
}

/** Pairs each deletion with the one creation that stands for the same Azure object. */
export function pairSameObjects(
  resources: readonly PlannedResource[],
  setting: Setting,
): Map<PlannedResource, PlannedResource> {
  const deleted = candidatesIn(resources, "delete", setting);
  const created = deleted.length > 0 ? candidatesIn(resources, "create", setting) : [];
  const [byKey, byName] = [groupBy(created, keyOf), groupBy(created, ({ name }) => name)];

  const claims = deleted.flatMap((old) => {
    const equal = byKey.get(keyOf(old) ?? "")?.filter((next) => namesFit(old, next, (was, is) => was === is));
    const matches = equal?.length ? equal : byName.get(old.name)?.filter((next) => isContinuedBy(old, next));
    const [next, ...others] = matches?.filter(({ state }) => mayShareSubscription(old.state, state)) ?? [];
    return next && others.length === 0 ? [[old.planned, next.planned] as const] : [];
  });
  const rivals = groupBy(claims, ([, next]) => next);
  return new Map(claims.filter(([, next]) => rivals.get(next)?.length === 1));
}

/** Undefined where the two types do not share their state, so that no alias can join them. */
export function aliasFor(old: ResourceState, next: ResourceState): Alias | undefined {
  const [oldType, newType] = [resolveType(old.type), resolveType(next.type)];
  const areNative = oldType.provider === "azure-native" && newType.provider === "azure-native";
  if (!areNative && oldType.id !== newType.id) return undefined;

  const parentTypesOf = ({ urn }: ResourceState): string | undefined =>
    urn.split("::")[2]?.split("$").slice(0, -1).join();
  if (parentTypesOf(old) !== parentTypesOf(next)) return { urn: old.urn };
  const name = nameInUrn(old.urn);
  return { ...(old.type !== next.type && { type: old.type }), ...(name !== nameInUrn(next.urn) && { name }) };
}
