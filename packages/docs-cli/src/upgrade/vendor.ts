import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { hasSameContents, parseTarballName, type Tarball } from '../carry/tarball.js';
import type { Site } from './find-site.js';
import { readField, type ManifestFile } from './manifest-file.js';
import type { Plan } from './plan.js';

export interface Carried {
  /** The folder of the tarball, `vendor/` unless the user has moved it. */
  folder: string;
  file: string;
  name: string;
  version: string;
}

/** The tarball of ours that a specifier in `from` names, if it does. */
export function parseCarried(specifier: string, from: string): Carried | undefined {
  const path = specifier.replace(/^file:/, '').replaceAll('\\', '/');
  const file = basename(path);
  const parsed = parseTarballName(file);
  if (!parsed || /^[\w+]{2,}:/.test(path)) return undefined;
  return { ...parsed, file, folder: resolve(from, dirname(path)) };
}

export function addTarballs(plan: Plan, vendor: string, tarballs: Tarball[]): void {
  for (const { file, bytes } of tarballs) {
    const path = join(vendor, file);
    const exists = existsSync(path);
    // A file that is only compressed differently stays, as the lockfile has its checksum.
    if (exists && hasSameContents(readFileSync(path), bytes)) continue;
    plan.changes.set(path, { content: bytes, lines: [exists ? 'restored' : 'added'] });
  }
}

const listTexts = (value: unknown): string[] =>
  typeof value === 'object' ? Object.values(value ?? {}).flatMap(listTexts) : [String(value)];

/** In any field, such as an override within another. */
function namesTarball(manifest: ManifestFile, vendor: string, file: string) {
  return listTexts(readField(manifest, []))
    .map((text) => parseCarried(text, dirname(manifest.file)))
    .some((carried) => carried?.folder === vendor && carried.file === file);
}

/** Removes the same packages' other tarballs, apart from any that is still in use. */
export function removeTarballs(plan: Plan, site: Site, vendor: string, tarballs: Tarball[]): void {
  for (const file of existsSync(vendor) ? readdirSync(vendor).sort() : []) {
    const successor = tarballs.find(({ name }) => name === parseTarballName(file)?.name);
    if (!successor || successor.file === file) continue;
    const user = site.manifests.find((manifest) => namesTarball(manifest, vendor, file));
    if (user)
      plan.notes.push(
        `The old ${file} is kept, as ${user.file} still names it. Name ${successor.file} there, and upgrade again.`,
      );
    else plan.changes.set(join(vendor, file), { content: undefined, lines: ['removed'] });
  }
}
