import { readdirSync, statSync } from 'node:fs';
import { relative, sep } from 'node:path';

/** A file as diagnostics and models name it: from the site's folder, with forward slashes. */
export function toSitePath(root: string, file: string): string {
  return relative(root, file).split(sep).join('/');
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
