import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** How many files a folder has, and the sum of their sizes in MB of a million bytes. */
export function measureFolder(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const bytes = files.reduce(
    (sum, file) => sum + statSync(join(file.parentPath, file.name)).size,
    0,
  );
  return { outMB: bytes / 1e6, files: files.length };
}
