import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Tarball } from '../carry/tarball.js';

/** Writes the site's `vendor/`, and gives each package's `file:` specifier. */
export function writeVendor(site: string, tarballs: Tarball[]): Record<string, string> {
  mkdirSync(join(site, 'vendor'));
  for (const { file, bytes } of tarballs) writeFileSync(join(site, 'vendor', file), bytes);
  return Object.fromEntries(tarballs.map(({ name, file }) => [name, `file:vendor/${file}`]));
}
