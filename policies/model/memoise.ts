/** Computes a result once for each object. */
export function memoise<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Result;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}

/** What a map holds for a key, which is created on first use. */
export function entry<Key, Content>(map: Map<Key, Content>, key: Key, create: () => Content): Content {
  let content = map.get(key);
  if (content === undefined) map.set(key, (content = create()));
  return content;
}
