import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** The sum of the sizes of a folder's files, in MB of a million bytes. */
export function measureFolder(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return (
    files.reduce((sum, file) => sum + statSync(join(file.parentPath, file.name)).size, 0) / 1e6
  );
}
