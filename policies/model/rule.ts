import type { z } from "zod";
import type { Finding } from "./finding";
import type { Digest, Resource } from "./resource";
import type { Stack } from "./stack";
import type { ResourceType } from "./type-token";

export const LEVELS = ["advisory", "mandatory", "remediate", "disabled"] as const;
export type Level = (typeof LEVELS)[number];

export interface Context {
  /** The only clock that a rule may read. */
  readonly now: Date;
  /** When the pack started, which is just before the program did. */
  readonly startedAt?: Date;
}

type Parsed<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** A policy, as pure functions over the model. */
export interface Rule<Shape extends z.ZodRawShape = z.ZodRawShape, Kind extends string = string> {
  readonly name: string;
  /** One short sentence: the engine prints it before every message. */
  readonly description: string;
  readonly level: Level;
  readonly severity: "low" | "medium" | "high" | "critical";
  readonly tags: readonly string[];
  /** How to cure a finding, in general. Pulumi Cloud shows it. */
  readonly remediationSteps: string;
  /** The kinds of its findings. */
  readonly kinds: readonly Kind[];
  /** Each option has a default or is optional. `waivers` is added for every rule. */
  readonly options: Shape;
  /** Whether its findings can carry a fix. */
  readonly remediates?: boolean;
  /** Whether it judges a resource that has no inputs at all, as a new one outside `--target` arrives. */
  readonly needsNoInputs?: boolean;

  /** Limits `check` to some types. It is asked once for each, which spares most resources most rules. */
  concerns?(type: ResourceType, options: Parsed<Shape>): boolean;

  check?(resource: Resource, options: Parsed<Shape>, context: Context): Iterable<Finding<Kind>>;

  readonly stack?: {
    /** The patterns of the inputs to remember, besides those of its address. Undefined for a type of no interest. */
    keep(type: ResourceType, options: Parsed<Shape>): readonly string[] | undefined;
    /** Worked out before the other inputs are dropped. `resource.derive` returns them in the stack pass. */
    readonly derives?: readonly Digest[];
    /** Called for each resource of interest. Work that spans resources belongs in `stack.derive`. */
    check(resource: Resource, stack: Stack, options: Parsed<Shape>): Iterable<Finding<Kind>>;
  };
}

export const defineRule = <Shape extends z.ZodRawShape, const Kind extends string>(
  rule: Rule<Shape, Kind>,
): Rule<Shape, Kind> => rule;
