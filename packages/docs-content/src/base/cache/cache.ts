import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, utimes, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { getCompilerVersion } from './compiler-version.js';
import { hash } from './hash.js';
import { getInstalledVersion } from './installed-version.js';
import { pruneAfterWrite } from './prune.js';
import { recall, remember } from './recent-entries.js';

export interface Cache {
  /**
   * The value stored under the key, computed if there is none. It always comes through JSON, so
   * that a hit equals a miss and the caller may change its copy. A failure is not stored.
   * `isFresh` is for a value that learns what it depends on only as it is computed.
   */
  get<T>(
    keyParts: string[],
    compute: () => Promise<T>,
    isFresh?: (value: T) => boolean,
  ): Promise<T>;
}

/** A store in memory and in `.vitrine/cache/`. What is installed, our own code too, is part of every key. */
export function createCache(root: string, name: string): Cache {
  const folder = join(root, '.vitrine', 'cache');
  const version = getCompilerVersion() + getInstalledVersion(root);

  return {
    async get<T>(
      keyParts: string[],
      compute: () => Promise<T>,
      isFresh?: (value: T) => boolean,
    ): Promise<T> {
      const file = join(folder, name, hash(version, ...keyParts));
      let json = recall(file) ?? (await readEntry(file));
      const parse = (text: string): T => (JSON.parse(text) as { value: T }).value;
      if (json === undefined || isFresh?.(parse(json)) === false) {
        json = JSON.stringify({ value: await compute() });
        await writeEntry(file, json);
        pruneAfterWrite(folder, json.length);
      }
      remember(file, json);
      return parse(json);
    },
  };
}

/** An entry is a checksum of its name and value on one line, then its JSON. One that does not add up is a miss. */
async function readEntry(file: string): Promise<string | undefined> {
  const text = await readFile(file, 'utf8').catch(() => '');
  const json = text.slice(text.indexOf('\n') + 1);
  if (!text.startsWith(`${hash(basename(file), json)}\n`)) return undefined;
  // Pruning goes by this time.
  await utimes(file, new Date(), new Date()).catch(() => {});
  return json;
}

async function writeEntry(file: string, json: string): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(draft, `${hash(basename(file), json)}\n${json}`);
    await rename(draft, file);
  } catch {
    // A cache that cannot be written, as on a read-only disk, costs only time.
    await rm(draft, { force: true }).catch(() => {});
  }
}
