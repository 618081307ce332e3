import { parsePath, type Path } from "../../policies/model/property-path";
import type { PlanStep } from "./plan-step";

/** A place where the provider says that something changes. */
export interface Reported {
  readonly path: Path;
  readonly replaces?: boolean;
  readonly comparesInputs?: boolean;
}

/** Reasons for a replacement that name no property. `id` stands for `--replace` and for a taint. */
const ENGINE_REASONS = ["id", "replaceWith", "deletedWith"];

/** azure-native does not quote map keys, so a key may not parse. Its top-level input then stands for it. */
function pathOf(key: string): Path {
  const path = parsePath(key);
  return path?.length ? path : key.split(/[.[]/, 1);
}

/** The paths of the detailed diff, and any reason that it leaves out. Those that force a replacement come first. */
export function reportedIn({ detailedDiff, diffReasons, replaceReasons }: PlanStep): Reported[] {
  const detailed = Object.entries(detailedDiff ?? {}).map(([key, { kind, inputDiff }]) => ({
    path: pathOf(key),
    replaces: kind.endsWith("-replace"),
    comparesInputs: Boolean(inputDiff),
  }));
  const inputsOf = (reported: readonly Reported[]): Set<unknown> => new Set(reported.map(({ path }) => path[0]));
  const [changing, replacing] = [inputsOf(detailed), inputsOf(detailed.filter(({ replaces }) => replaces))];

  const forced = (replaceReasons ?? [])
    .filter((key) => !ENGINE_REASONS.includes(key))
    .map((key) => ({ path: pathOf(key), replaces: true }));
  const others = (diffReasons ?? []).map((key) => ({ path: pathOf(key) }));
  return [
    ...detailed.filter(({ replaces }) => replaces),
    ...forced.filter(({ path }) => !replacing.has(path[0])),
    ...detailed.filter(({ replaces }) => !replaces),
    ...others.filter(({ path }) => !changing.has(path[0])),
  ].filter(({ path }) => !String(path[0]).startsWith("__"));
}
