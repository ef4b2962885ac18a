import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Project } from '../generate/project.js';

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
