/** False for arrays, DOM nodes, and React's elements and components: those are taken whole. */
export function isPlain(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null || '$$typeof' in value) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

function mergeTwo(base: unknown, override: unknown): unknown {
  if (override === undefined) return base;
  if (!isPlain(base)) return override;
  // Typography and style overrides may be callbacks, and still add to what is beneath them.
  if (typeof override === 'function') {
    return (...args: unknown[]) => mergeTwo(base, override(...args));
  }
  if (!isPlain(override)) return override;
  const merged = Object.entries(override).map(([key, value]) => [
    key,
    mergeTwo(Object.hasOwn(base, key) ? base[key] : undefined, value),
  ]);
  return { ...base, ...Object.fromEntries(merged) };
}

/** Deep-merges theme options, the last winning, and changes none of them. */
export function merge<Options extends object>(...layers: (Options | undefined)[]): Options {
  return layers.reduce<unknown>(mergeTwo, {}) as Options;
}
