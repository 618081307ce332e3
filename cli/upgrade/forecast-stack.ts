import { allowedApiVersions } from "../../policies/rules";
import { compareProviderVersions } from "../../policies/model/provider-version";
import type { StoredStack } from "../input/read-state";
import { storedResourcesOf } from "../input/stored-resources";
import type { AssumedReleases } from "../fleet/named-releases";
import type { Config } from "../input/config";
import { sourceOf } from "../input/resource-state";
import { changesOf } from "../../policies/lifecycle/changes";
import { importIdOf } from "./import-id";
import { originOf } from "../../policies/lifecycle/origin";
import type { Targets } from "./releases";
import { countsOf, type Group, groupKeyOf, type ProviderUse, type StackSummary, worstOf } from "./report";

export interface UpgradeSettings {
  readonly targets: Targets;
  readonly assumed: AssumedReleases;
}

export interface StackForecast {
  readonly stack: StackSummary;
  readonly groups: readonly Group[];
}

/** Makes the function that forecasts the upgrade of one stack. Each resource starts from its own provider's release. */
export function stackForecaster(
  { rules }: Config,
  now: Date,
  { targets, assumed }: UpgradeSettings,
): (stored: StoredStack) => StackForecast {
  const policy = rules.find(({ rule }) => rule.name === allowedApiVersions.name);

  return ({ name, file, resources: states }) => {
    const groups = new Map<string, Group>();
    const providers = new Map<string, ProviderUse>();
    const counts = countsOf(() => 0);
    // The pack does not judge a resource that is only read, but the program names its type all the same.
    const read = new Set(states.filter(({ external }) => external).map(({ urn }) => urn));
    const all = read.size > 0 ? states.map((state) => ({ ...state, external: false })) : states;

    for (const stored of storedResourcesOf(all, true, assumed)) {
      const { type } = stored.resource;
      const { token, provider, form, providerVersion: release } = type;
      if (provider === "other") continue;
      const target = targets[provider];
      const isReached = !!target && !!release && compareProviderVersions(release, target.release) >= 0;
      // A local package has a provider of its own, which the upgrade does not touch.
      if (form !== "local-package") {
        const status = !target ? "left" : isReached ? "reached" : "upgraded";
        providers.set(`${provider} ${String(release)}`, { provider, release: release?.join("."), status });
      }
      if (!target || isReached) {
        counts.none++;
        continue;
      }

      const state = read.has(stored.state.urn) ? { ...stored.state, external: true } : stored.state;
      const changes = changesOf({ ...stored, state, type, origin: originOf(type, stored), target, policy, now });
      const outcome = worstOf(changes);
      counts[outcome]++;
      if (changes.length === 0) continue;
      const key = groupKeyOf({ type: token, changes });
      const group = groups.get(key) ?? { type: token, outcome, changes, resources: [] };
      const isImported = changes.some(({ carriesOver }) => carriesOver === "by-import");
      const importId = isImported ? importIdOf(state, states) : undefined;
      groups.set(key, group);
      group.resources.push({ urn: state.urn, source: sourceOf(state), importId });
    }

    const outcome = worstOf([...groups.values()]);
    const stack = { name, file, outcome, providers: [...providers.values()], resources: counts };
    return { stack, groups: [...groups.values()] };
  };
}
