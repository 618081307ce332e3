import type { PlannedResource } from "../read-plan";

/** Who moved. A resource takes the first of these that its changes have. */
export const ORIGINS = ["azure", "program", "provider", "another-resource", "unknown"] as const;
export type Origin = (typeof ORIGINS)[number];

/** Its texts repeat no value. */
export interface Attribution {
  readonly origin: Origin;
  /** How the plan shows it, where that is not obvious. Of `unknown`: what would tell. */
  readonly originNote?: string;
  /** Of `another-resource`: the URNs of the changes that it follows from, the likeliest first. */
  readonly follows?: readonly string[];
  /** It follows from more changes than `follows` lists. */
  readonly followsMore?: true;
  /** Of `unknown`: this plan's refresh may have found the change in Azure. */
  readonly mayBeDrift?: true;
}

export const unknownOrigin = (originNote: string): Attribution => ({ origin: "unknown", originNote });

/** CLIs such as 3.125 write this in place of every time in a plan. */
const NO_TIME = "0001-01-01T00:00:00Z";

/** For a change that a secret hides. A refresh that finds any difference also moves the time of modification. */
export function hiddenOrigin(originNote: string, { stored, step }: PlannedResource): Attribution {
  const time = stored?.modified ?? NO_TIME;
  const isUntouched = !stored || (time !== NO_TIME && time === step.oldState?.modified);
  return { ...unknownOrigin(originNote), mayBeDrift: isUntouched ? undefined : true };
}

/** For a value in state that either the program or an earlier refresh put there. */
export const PROGRAM_OR_REFRESH = unknownOrigin(
  "Either the program was edited, or an earlier refresh recorded a change in Azure. If the program is unchanged, pass `--unchanged`.",
);
