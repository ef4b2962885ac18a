import { readdirSync, statSync } from 'node:fs';
import { dirname, isAbsolute, relative, sep } from 'node:path';

/** Whether a path is the folder itself, or lies under it. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** A relative path with forward slashes, as diagnostics and models name a file from the site's folder. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).split(sep).join('/');
}

/** A folder and each one above it, nearest first. */
export function ancestors(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...ancestors(dirname(folder))];
}

/** False too for a path that the system refuses, as one that is too long. */
export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** What a folder holds under one of these lower-case names, but in other letters. */
export function findOtherCase(folder: string, names: string[]): string | undefined {
  try {
    return readdirSync(folder).find((name) => names.includes(name.toLowerCase()));
  } catch {
    return undefined;
  }
}
