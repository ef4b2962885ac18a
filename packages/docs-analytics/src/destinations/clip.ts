/** Shortens a text without cutting an emoji, or any other surrogate pair, in half. */
export function clip<Value>(value: Value, length: number): Value | string {
  return typeof value === 'string' ? value.slice(0, length).replace(/[\ud800-\udbff]$/, '') : value;
}
