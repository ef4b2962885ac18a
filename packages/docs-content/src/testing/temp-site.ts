import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export type SiteFiles = Record<string, string | Uint8Array>;

/** Writes the files into a new folder that lasts until the test ends, and gives its path. */
export function createTempSite(files: SiteFiles): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'vitrine-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFiles(root, files);
  return root;
}

export function writeFiles(root: string, files: SiteFiles): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}
