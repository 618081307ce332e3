import type { Arrangement, Fix } from "../model/finding";
import type { Path } from "../model/property-path";
import { isRecord } from "../model/raw-values";
import { isAsset, isSecret, isUnrecognised, type RawInputs, secretLike } from "./raw-inputs";

/** A part of the raw value, or the value itself, that passes the test. */
function find(root: unknown, test: (raw: unknown) => boolean): unknown {
  const pending = [root];
  while (pending.length > 0) {
    const raw = pending.pop();
    if (test(raw)) return raw;
    if (typeof raw === "object" && raw !== null) for (const child of Object.values(raw)) pending.push(child);
  }
  return undefined;
}

/**
 * The SDK cannot hand an archive back to the engine, and hands an asset back without its hash. An object that is not
 * recognised may be a secret, which an edit could turn into plain text.
 */
export const canBeRewritten = (inputs: RawInputs): boolean =>
  find(inputs, (raw) => isAsset(raw) || isUnrecognised(raw)) === undefined;

/** Changes a value inside its secret mark, if it has one. */
const withinSecret = (raw: unknown, change: (content: unknown) => unknown): unknown =>
  isSecret(raw) ? secretLike(raw, withinSecret(raw.value, change)) : change(raw);

/** Changes the value at a path in place. The secret marks on the way stay where they are. */
function update(root: unknown, path: Path, change: (content: unknown) => unknown): unknown {
  const [step, ...rest] = path;
  return withinSecret(root, (content) => {
    if (step === undefined) return change(content);
    const parent = content as Record<string | number, unknown>;
    parent[step] = update(parent[step], rest, change);
    return parent;
  });
}

/** Of equal members, one stays, and it is at least as secret as each of them. */
function arrange(list: readonly unknown[], members: Arrangement): unknown[] {
  return members.map((indexes) => {
    const equals = indexes.map((index) => list[index]);
    const [marked, ...others] = equals.filter((member) => find(member, isSecret));
    const mark = find(marked, isSecret);
    if (!isSecret(mark)) return equals[0];
    return others.length === 0 || mark === marked ? marked : secretLike(mark, marked);
  });
}

/** Applies a fix, in place, to the inputs that its finding was made from. */
export function applyFix(inputs: RawInputs, path: Path, fix: Fix): void {
  switch (fix.edit) {
    case "set":
      update(inputs, path, () => fix.value);
      return;
    case "arrange":
      update(inputs, path, (list) => arrange(list as unknown[], fix.members));
      return;
    case "move": {
      const { to, pluck, members } = fix;
      const convert = (member: unknown): unknown =>
        pluck === undefined ? member : withinSecret(member, (fields) => (isRecord(fields) ? fields[pluck] : fields));
      update(inputs, path.slice(0, -1), (content) => {
        const parent = content as RawInputs;
        const from = String(path.at(-1));
        parent[to] = withinSecret(parent[from], (list) =>
          Array.isArray(list) ? arrange(list.map(convert), members) : list,
        );
        Reflect.deleteProperty(parent, from);
        return parent;
      });
    }
  }
}
