/** A value from JSON as a person would write it in code. */
export function writeValue(value: unknown): string {
  if (typeof value !== 'object' || value === null) {
    return JSON.stringify(value).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
  }
  const isList = Array.isArray(value);
  // In an object literal, only a computed `__proto__` is an ordinary key.
  const toKey = (key: string) =>
    key === '__proto__' ? `["${key}"]` : /^[a-z_$][\w$]*$/i.test(key) ? key : JSON.stringify(key);
  const items = Object.entries(value).map(
    ([key, item]) => (isList ? '' : `${toKey(key)}: `) + writeValue(item),
  );
  const [open, close] = isList ? '[]' : '{}';
  const line = items.join(', ');
  if (line.length > 60) return `${open}\n${`${items.join(',\n')},`.replace(/^/gm, '  ')}\n${close}`;
  return isList || !line ? open + line + close : `{ ${line} }`;
}
