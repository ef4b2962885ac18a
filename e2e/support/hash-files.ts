import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';

/** A hash of each file below a folder, by its path. */
export async function hashFiles(folder: string): Promise<Record<string, string>> {
  const hashes = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (!entry.isFile()) continue;
    hashes[relative(folder, file)] = createHash('sha1')
      .update(await readFile(file))
      .digest('hex');
  }
  return hashes;
}
