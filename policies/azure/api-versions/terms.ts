// What the options say about one type, and which of them wins.
import type { Subject } from "./subject";
import { type ApiVersion, inOrder } from "../../model/api-version";
import type { Entry } from "./entries";
import type { Options } from "./options";

export interface Terms {
  readonly allow: readonly Entry[];
  readonly deny: readonly Entry[];
  readonly exceptions: readonly Entry[];
  readonly minimum?: ApiVersion;
  readonly preview: Options["preview"];
  readonly includeDefaults: boolean;
}

export function termsFor(subject: Subject, options: Options): Terms {
  const allow = options.allow?.for(subject) ?? [];
  // A type that is unknown in a preview may turn out to be any that has an exception.
  const isUnknown = subject.ids.length === 0 && subject.armTypes.length === 0;
  return {
    allow,
    deny: options.deny?.for(subject) ?? [],
    exceptions: (isUnknown ? options.exceptions?.all : options.exceptions?.for(subject)) ?? [],
    minimum: inOrder(options.minimum?.for(subject) ?? []).at(-1),
    preview: allow.some(({ text }) => text === "preview") ? "always" : options.preview,
    includeDefaults: options.includeDefaults && !allow.some(({ text }) => text === "default"),
  };
}

/**
 * What `allow`, `deny` and `exceptions` decide about a version:
 * - `named`: an entry names this exact version, so it passes even if it is retiring.
 * - `excused`: `minimum` and `preview` do not apply to it.
 * - `open`: `minimum` and `preview` decide.
 */
export type Standing = "named" | "excused" | "open" | "denied" | "unlisted";

export function standingOf(version: ApiVersion, isDefault: boolean, terms: Terms): Standing {
  const matching = (entries: readonly Entry[]): Entry[] => entries.filter((entry) => entry.matches(version, isDefault));
  const [exceptions, allowed] = [matching(terms.exceptions), matching(terms.allow)];
  if (exceptions.length === 0) {
    if (matching(terms.deny).length > 0) return "denied";
    if (terms.allow.length > 0 && allowed.length === 0) return "unlisted";
  }
  if ([...exceptions, ...allowed].some((entry) => entry.version)) return "named";
  return exceptions.length > 0 || (isDefault && !terms.includeDefaults) ? "excused" : "open";
}

/** Whether a version may be recommended, which it may only if moving to it causes no new finding. */
export function admits(version: ApiVersion, isDefault: boolean, terms: Terms): boolean {
  // A default that is a preview may pass under `never`, but should not be recommended to a team that wants no previews.
  const standing = standingOf(version, isDefault, { ...terms, includeDefaults: true });
  if (standing === "open") return !version.suffix || terms.preview !== "never";
  return standing === "named" || standing === "excused";
}
