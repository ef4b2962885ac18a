import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ancestors, isFile } from '../files/site-path.js';
import { hash } from './hash.js';

const LOCKFILES = ['pnpm-lock.yaml', 'package-lock.json', 'yarn.lock', 'bun.lock'];

/** Stands for the installed packages. A newer parser or grammar gives other pages from the same code of ours. */
export function getInstalledVersion(root: string): string {
  for (const folder of ancestors(root)) {
    const files = LOCKFILES.map((name) => join(folder, name)).filter(isFile);
    if (files.length > 0) return hash(...files.map((file) => readFileSync(file)));
  }
  return '';
}
