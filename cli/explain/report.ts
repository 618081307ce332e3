import type { SourcePosition } from "../input/resource-state";
import type { Cause, Diagnosis } from "./causes/cause";
import type { Attribution, Origin } from "./origins/origin";
import type { Operation } from "./read-plan";
import type { Alias } from "./same-object";
import type { ShownValues } from "./values";

/** What `--fail-on` can name. */
export type Gate = "replace" | "delete" | "phantom" | "drift";

export interface ExplainedChange extends Omit<Diagnosis, "attribution" | "counterparts">, Attribution {
  readonly path: string;
  readonly phantom: boolean;
  readonly forcesReplacement: boolean;
  /** Its origin is not Azure, but the refresh found that Azure has changed the same value. */
  readonly overwritesDrift?: true;
  /** With `--show-values`. */
  readonly values?: ShownValues;
}

export interface ExplainedResource extends Attribution {
  readonly operation: Operation;
  readonly urn: string;
  readonly type: string;
  readonly resource: string;
  readonly source?: SourcePosition;
  /** Of a replacement, where the plan shows it. */
  readonly deleteBeforeReplace?: boolean;
  /** Of a deletion and a creation that are one Azure object: the URN of the other. */
  readonly sameObjectAs?: string;
  /** Of both, where an alias can join them: what to add to the `aliases` of the new resource. */
  readonly alias?: Alias;
  /** Of `another-resource`: the URN of the change that its chain starts with. */
  readonly rootChange?: string;
  /** One of its changes is a phantom, or the program is said to be unchanged. */
  readonly phantom: boolean;
  /** What there is to say about the resource as a whole. */
  readonly notes: readonly string[];
  /** Those that force a replacement come first. */
  readonly changes: readonly ExplainedChange[];
}

/** The result of `explain`. `--format json` prints it as it is, so its shape is public. */
export interface ExplainReport {
  readonly summary: {
    readonly operations: Readonly<Record<Operation, number>>;
    readonly causes: Readonly<Record<Cause, number>>;
    /** Counts resources, not properties. */
    readonly origins: Readonly<Record<Origin, number>>;
  };
  readonly refreshed: boolean;
  readonly unchanged: boolean;
  readonly previewFailed: boolean;
  /** Those that `--fail-on` names. */
  readonly gates: readonly Gate[];
  /** Those of `--fail-on` that the plan does not pass. */
  readonly failedGates: readonly Gate[];
  /** Those of the failed gates that no change fails, but that the plan cannot answer. */
  readonly unansweredGates: readonly { readonly gate: Gate; readonly reason: string }[];
  /** Deletions and replacements come first. */
  readonly resources: readonly ExplainedResource[];
}
