/** In UTF-16 units. A long `vitrine dev` would otherwise keep every draft of every page. */
const BUDGET = 64 * 1024 * 1024;

const entries = new Map<string, string>();
let size = 0;

/** Keeps a text in memory, and forgets the least recently kept ones that no longer fit. */
export function remember(key: string, text: string): void {
  size += text.length - (entries.get(key)?.length ?? 0);
  entries.delete(key);
  entries.set(key, text);
  for (const [oldKey, oldText] of entries) {
    if (size <= BUDGET) break;
    entries.delete(oldKey);
    size -= oldText.length;
  }
}

export function recall(key: string): string | undefined {
  return entries.get(key);
}
