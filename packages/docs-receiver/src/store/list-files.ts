import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';

/** The files to read for a path: itself if it is a file, or else the `.jsonl` files in it. */
export async function listFiles(path: string, warn: (message: string) => void): Promise<string[]> {
  const stats = await stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
    throw new Error(`${path} does not exist. Name a folder of .jsonl files, or one such file.`);
  });
  if (!stats.isDirectory()) return [path];

  const files: string[] = [];
  for (const name of (await readdir(path)).sort()) {
    const file = join(path, name);
    const target = await stat(file).catch(() => undefined);
    if (!target) warn(`${file} was not read: it is a broken link, or you may not open it.`);
    else if (target.isDirectory())
      warn(`${file} was not read: it is a folder. Move its files up to include them.`);
    else if (/\.jsonl$/i.test(name)) files.push(file);
    else warn(`${file} was not read: its name does not end in .jsonl.`);
  }
  return files;
}
