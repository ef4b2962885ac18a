import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

const MAX_CACHE_BYTES = 1_000_000_000;
const MAX_UNUSED_DAYS = 30;
const BYTES_BETWEEN_PRUNINGS = 50_000_000;

/** What this process has written to each cache since it pruned it. */
const written = new Map<string, number>();

/** Only a write makes a cache grow. This prunes at a process's first, and now and then in a long one. */
export function pruneAfterWrite(folder: string, bytes: number): void {
  const total = (written.get(folder) ?? Infinity) + bytes;
  written.set(folder, total < BYTES_BETWEEN_PRUNINGS ? total : 0);
  if (total < BYTES_BETWEEN_PRUNINGS) return;
  try {
    prune(folder);
  } catch {
    // As on a read-only disk, where the cache does not grow either.
  }
}

/** Removes the entries that have long gone unused, then the least recently used that do not fit. */
function prune(folder: string): void {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .flatMap((entry) => {
      const file = join(entry.parentPath, entry.name);
      const stats = statSync(file, { throwIfNoEntry: false });
      return stats ? { file, size: stats.size, used: stats.mtimeMs } : [];
    })
    .sort((a, b) => b.used - a.used);

  const oldest = Date.now() - MAX_UNUSED_DAYS * 24 * 60 * 60 * 1000;
  let total = 0;
  for (const { file, size, used } of entries) {
    total += size;
    if (total > MAX_CACHE_BYTES || used < oldest) rmSync(file, { force: true });
  }
}
