type Store<Key, Result> = Pick<Map<Key, Result>, "get" | "has"> & { set(key: Key, result: Result): unknown };

const remembering =
  <Key, Result>(results: Store<Key, Result>, compute: (key: Key) => Result) =>
  (key: Key): Result => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Result;
    const result = compute(key);
    results.set(key, result);
    return result;
  };

/** Computes a result once for each object. */
export const memoise = <Key extends object, Result>(compute: (key: Key) => Result): ((key: Key) => Result) =>
  remembering(new WeakMap(), compute);

/** Computes a result once for each name. The results are never released, so the names must be few. */
export const memoiseByName = <Key extends string, Result>(compute: (key: Key) => Result): ((key: Key) => Result) =>
  remembering(new Map(), compute);

/** What a map holds for a key, which is created on first use. */
export function entry<Key, Content>(map: Map<Key, Content>, key: Key, create: () => Content): Content {
  let content = map.get(key);
  if (content === undefined) map.set(key, (content = create()));
  return content;
}
