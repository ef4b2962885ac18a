/** Computes once for each key. A promise is shared too, so concurrent callers do the work once. */
export function memoize<Value, Key = string>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}
