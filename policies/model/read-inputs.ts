import type { Path, Segment } from "./property-path";
import { isObject, UNKNOWN, type Value, type ValueObject } from "./value";

/** Objects and lists nested deeper than this are not read. */
export const MAX_NESTING = 200;

/** How one source of inputs, the engine or a file, marks what is not plain JSON. */
export interface Encoding {
  /** The content of a secret. Undefined if the value is no secret. */
  readonly unwrapSecret: (raw: unknown) => { readonly content: unknown } | undefined;
  readonly isUnknown: (raw: unknown) => boolean;
}

/** What the inputs say about themselves. The engine shows it only to a policy at level `remediate`. */
export interface InputMarks {
  /** The inputs that the classic provider filled in. */
  readonly defaults: readonly Path[];
  readonly secrets: readonly Path[];
}

export interface Inputs {
  readonly values: ValueObject;
  /** The first place where nesting passes the limit. */
  readonly tooDeep?: Path;
}

/** One walk over raw inputs: where it stands, and what it has met. */
interface Walk {
  readonly encoding: Encoding;
  readonly path: Segment[];
  readonly defaults: Path[];
  readonly secrets: Path[];
  tooDeep: Path | undefined;
}

/** Turns raw inputs into the values that rules read, and collects the marks on them. */
export function readInputs(raw: unknown, encoding: Encoding): Inputs & InputMarks {
  const walk: Walk = { encoding, path: [], defaults: [], secrets: [], tooDeep: undefined };
  const values = read(raw, walk);
  return {
    values: isObject(values) ? values : {},
    tooDeep: walk.tooDeep,
    defaults: walk.defaults,
    secrets: walk.secrets,
  };
}

// This runs for every value of every resource, and as one function it is compiled once.
function read(marked: unknown, walk: Walk): Value {
  const { encoding, path } = walk;
  let content = marked;
  for (let secret = encoding.unwrapSecret(content); secret; secret = encoding.unwrapSecret(content)) {
    if (content === marked) walk.secrets.push(path.slice());
    content = secret.content;
  }
  if (encoding.isUnknown(content)) return UNKNOWN;
  if (typeof content === "string" || typeof content === "number" || typeof content === "boolean") return content;
  if (typeof content !== "object" || content === null) return null;
  if (path.length > MAX_NESTING) {
    walk.tooDeep ??= path.slice();
    return UNKNOWN;
  }

  if (Array.isArray(content)) {
    const members: Value[] = [];
    for (let index = 0; index < content.length; index++) {
      path.push(index);
      members.push(read(content[index], walk));
      path.pop();
    }
    return members;
  }

  const values: Record<string, Value> = {};
  for (const key of Object.keys(content)) {
    const child: unknown = (content as Record<string, unknown>)[key];
    // The engine hides such keys from policies, which also keeps `__proto__` out.
    if (key.startsWith("__")) {
      if (key === "__defaults") noteDefaults(child, walk);
      continue;
    }
    path.push(key);
    const value = read(child, walk);
    path.pop();
    if (value !== null) values[key] = value;
  }
  return values;
}

function noteDefaults(names: unknown, { defaults, path }: Walk): void {
  if (!Array.isArray(names)) return;
  for (const name of names) if (typeof name === "string") defaults.push(path.concat(name));
}
