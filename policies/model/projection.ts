import { type Path, type Segment, WILDCARD } from "./property-path";
import { isList, isObject, type Value } from "./value";

/** Cuts values down to what some patterns reach, and the lists and objects on the way there. */
export class Projection {
  private readonly keepsAll: boolean;
  /** For each step that a pattern names, and under `WILDCARD` for any other. */
  private readonly below = new Map<Segment, Projection>();

  constructor(patterns: readonly Path[]) {
    this.keepsAll = patterns.some((pattern) => pattern.length === 0);
    for (const [step] of patterns) {
      if (step === undefined || this.below.has(step)) continue;
      const rest = patterns.filter(([first]) => first === step || first === WILDCARD).map((each) => each.slice(1));
      this.below.set(step, new Projection(rest));
    }
  }

  /** A list member always keeps its name, by which a baseline recognises it. */
  of(value: Value, isMember = false): Value {
    if (this.keepsAll) return value;
    if (isList(value)) return value.map((member, index) => (this.at(index) ?? SHAPE_ONLY).of(member, true));
    if (!isObject(value)) return value;
    const kept: Record<string, Value> = {};
    for (const key of Object.keys(value)) {
      const inner = this.at(key) ?? (isMember && key === "name" ? SHAPE_ONLY : undefined);
      const child = inner && value[key];
      if (inner && child !== undefined) kept[key] = inner.of(child);
    }
    return kept;
  }

  private at(step: Segment): Projection | undefined {
    return this.below.get(step) ?? this.below.get(WILDCARD);
  }
}

/** A member that no pattern reaches still holds its place in the list. */
const SHAPE_ONLY = new Projection([]);
