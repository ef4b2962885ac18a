import { cpSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** What a folder can hold and still be empty to its owner. */
const UNSEEN = ['.git', '.DS_Store'];

function list(folder: string) {
  try {
    return readdirSync(folder);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return [];
    if (code !== 'ENOTDIR') throw error;
    throw new Error(`${folder} is a file, or inside one. Name a new or empty folder.`, {
      cause: error,
    });
  }
}

export function assertVacant(folder: string): void {
  const names = list(folder).filter((name) => !UNSEEN.includes(name));
  if (names.length === 0) return;
  const shown = names.slice(0, 3).join(', ') + (names.length > 3 ? ', …' : '');
  throw new Error(
    `${folder} already has files (${shown}), so nothing was written. Name a new or empty folder.`,
  );
}

/** Copies everything or nothing. A rename would replace a folder that a shell may be in. */
export function copyWhole(from: string, to: string): void {
  assertVacant(to);
  const added: string[] = [];
  try {
    const firstCreated = mkdirSync(to, { recursive: true });
    if (firstCreated) added.push(firstCreated);
    for (const name of readdirSync(from)) {
      added.push(join(to, name));
      cpSync(join(from, name), join(to, name), { recursive: true });
    }
  } catch (error) {
    for (const path of added) rmSync(path, { recursive: true, force: true });
    throw new Error(`The site cannot be written to ${to}. ${(error as Error).message}`, {
      cause: error,
    });
  }
}
