import { mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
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

/**
 * A store in memory and in `.vitrine/cache/`. What is installed, our own code too, is part of every key.
 *
 * Files are read and written synchronously, which takes far less CPU than Node's thread pool.
 * `cacache` takes two to three times as much for each entry, and has no limit of size or age.
 */
export function createCache(root: string, name: string): Cache {
  const folder = join(root, '.vitrine', 'cache');
  const version = getCompilerVersion() + getInstalledVersion(root);

  return {
    async get<T>(keyParts: string[], compute: () => Promise<T>, isFresh?: (value: T) => boolean) {
      const file = join(folder, name, hash(version, ...keyParts));
      const parse = (text: string): T => (JSON.parse(text) as { value: T }).value;
      let json = recall(file) ?? readEntry(file);
      if (json !== undefined) {
        const stored = parse(json);
        if (isFresh?.(stored) ?? true) {
          remember(file, json);
          return stored;
        }
      }
      json = JSON.stringify({ value: await compute() });
      writeEntry(file, json);
      pruneAfterWrite(folder, json.length);
      remember(file, json);
      return parse(json);
    },
  };
}

/** An entry is a checksum of its name and value on one line, then its JSON. One that does not add up is a miss. */
function readEntry(file: string): string | undefined {
  let json: string | undefined;
  try {
    const bytes = readFileSync(file);
    const body = bytes.subarray(bytes.indexOf('\n') + 1);
    if (bytes.indexOf(`${hash(basename(file), body)}\n`) === 0) json = body.toString();
    // Pruning goes by this time.
    utimesSync(file, new Date(), new Date());
  } catch {
    // There is no such entry, or the disk is read-only.
  }
  return json;
}

/** It is written in place: one that is cut short, or that two processes write at once, fails its checksum. */
function writeEntry(file: string, json: string): void {
  const body = Buffer.from(json);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, Buffer.concat([Buffer.from(`${hash(basename(file), body)}\n`), body]));
  } catch {
    // A cache that cannot be written, as on a read-only disk, costs only time.
  }
}
