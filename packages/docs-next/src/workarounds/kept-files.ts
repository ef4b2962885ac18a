import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Project } from '../project/project.js';

/** Next's words when another of its processes has the folder, which we must then leave alone. */
export const FOLDER_IN_USE: RegExp = /is already running|Unable to acquire the lock/;

export const RETRY_NOTICE =
  '  Next.js failed. Trying again without its cache, which may be damaged.';

/** What earlier runs of Next in this mode have left. It trusts all of it, damaged or not. */
export function listKeptFiles({ nextDir, mode }: Project): string[] {
  const folder = join(nextDir, '.next', mode === 'dev' ? 'dev' : '');
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name !== 'dev').map((name) => join(folder, name));
}

export function removeKeptFiles(project: Project): void {
  for (const path of listKeptFiles(project)) rmSync(path, { recursive: true, force: true });
}

/**
 * Turbopack takes its cache for good in a copy of the site, but hands loaders the paths of the
 * original. So a cache is kept only in the folder where it was made.
 */
export function removeMovedFiles(project: Project): void {
  const note = join(project.root, '.vitrine', `${project.mode}-folder.txt`);
  if (existsSync(note) && readFileSync(note, 'utf8') === project.root) return;
  removeKeptFiles(project);
  mkdirSync(dirname(note), { recursive: true });
  writeFileSync(note, project.root);
}
