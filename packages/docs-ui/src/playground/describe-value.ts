const MOST_ITEMS = 4;
const LONGEST_STRING = 40;
const DEEPEST = 2;

function list<Item>(items: Item[], describe: (item: Item) => string): string {
  const shown = items.slice(0, MOST_ITEMS).map(describe);
  return [...shown, ...(items.length > MOST_ITEMS ? ['…'] : [])].join(', ');
}

function describeObject(value: Record<string, unknown>, depth: number): string {
  const inner = (item: unknown) => describeValue(item, depth + 1);
  // By their members and not their classes, which an iframe has its own of.
  if ('preventDefault' in value && 'target' in value) return `${String(value.type)} event`;
  if ('nodeType' in value && 'localName' in value) return `<${String(value.localName)}>`;
  if (typeof value.toJSON === 'function') return inner(value.toJSON());
  if (Symbol.iterator in value && ('length' in value || 'size' in value)) {
    return `[${depth < DEEPEST ? list([...(value as unknown as unknown[])], inner) : '…'}]`;
  }
  const keys = Object.keys(value);
  if (keys.length === 0) return '{}';
  return depth < DEEPEST ? `{ ${list(keys, (key) => `${key}: ${inner(value[key])}`)} }` : '{…}';
}

/** A callback's argument in a few words, however large or circular it is. */
export function describeValue(value: unknown, depth = 0): string {
  if (typeof value === 'function') return 'ƒ';
  if (typeof value === 'string') {
    const isLong = value.length > LONGEST_STRING;
    return JSON.stringify(isLong ? `${value.slice(0, LONGEST_STRING)}…` : value);
  }
  if (typeof value !== 'object' || value === null) return String(value);
  try {
    return describeObject(value as Record<string, unknown>, depth);
  } catch {
    // A getter threw, which must not keep the component's callback from running.
    return '{…}';
  }
}
