import type { Change } from "../changes";
import type { Comparison } from "../comparison";

/** Changes that no edit of the program's meaning asked for. */
const PHANTOM_CAUSES = [
  "order-only",
  "spelling-only",
  "default-or-sentinel",
  "create-only",
  "api-version-only",
  "externally-managed",
  "clock",
  "remediation-loop",
] as const;

export const CAUSES = [...PHANTOM_CAUSES, "unknown-until-deploy", "real"] as const;
export type Cause = (typeof CAUSES)[number];

export const isPhantom = (cause: Cause): boolean => PHANTOM_CAUSES.some((phantom) => phantom === cause);

/** Its texts repeat no value except a well-formed API version. */
export interface Diagnosis {
  readonly cause: Cause;
  readonly explanation: string;
  readonly cure: string;
  /** Of `order-only`: whether sorting the list in the program ends the diff. */
  readonly sortingCures?: boolean;
}

/** Undefined unless the evidence shows the cause. */
export type Classifier = (change: Change, comparison: Comparison) => Diagnosis | undefined;
