import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { gunzipSync, gzipSync } from 'node:zlib';

/** A page in an export, with a hash of all the data that it is rendered from. */
export interface StoredPage {
  key: string;
  folder: string;
}

interface Entry {
  key: string;
  bundle: string;
  files: [name: string, bytes: Uint8Array][];
}

/** Keeps the pages that Next rendered. Each is good only with the `bundle` that it was saved with. */
export interface PageStore {
  has(page: StoredPage): boolean;
  /** Writes the page's files, and says whether it could. */
  restore(page: StoredPage, bundle: string): boolean;
  save(page: StoredPage, bundle: string): void;
  keepOnly(pages: StoredPage[]): void;
}

const PAGE_FILE = /^(index\.(html|txt)|__next\..+\.txt)$/;

export function openPageStore(store: string): PageStore {
  mkdirSync(store, { recursive: true });

  function read(key: string): Entry | undefined {
    try {
      return deserialize(gunzipSync(readFileSync(join(store, key))));
    } catch {
      // The checksum of gzip tells a damaged or half-written entry.
      return undefined;
    }
  }

  return {
    has: ({ key }) => existsSync(join(store, key)),
    restore({ key, folder }, bundle) {
      const entry = read(key);
      if (entry?.key !== key || entry.bundle !== bundle) return false;
      mkdirSync(folder, { recursive: true });
      for (const [name, bytes] of entry.files) writeFileSync(join(folder, name), bytes);
      return true;
    },
    save({ key, folder }, bundle) {
      if (!existsSync(join(folder, 'index.html'))) return;
      const files: Entry['files'] = readdirSync(folder, { withFileTypes: true })
        .filter((entry) => entry.isFile() && PAGE_FILE.test(entry.name))
        .map(({ name }) => [name, readFileSync(join(folder, name))]);
      const entry: Entry = { key, bundle, files };
      writeFileSync(join(store, key), gzipSync(serialize(entry), { level: 1 }));
    },
    keepOnly(pages) {
      const keys = new Set(pages.map(({ key }) => key));
      for (const name of readdirSync(store)) {
        if (!keys.has(name)) rmSync(join(store, name), { recursive: true });
      }
    },
  };
}
