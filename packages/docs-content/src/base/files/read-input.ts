import { readFileSync, statSync } from 'node:fs';
import { decode } from './read-text.js';
import { isFile } from './site-path.js';

/** A file's text, however broken, or nothing if it cannot be read. */
export function readInput(file: string): string | undefined {
  try {
    return decode(readFileSync(file));
  } catch {
    return undefined;
  }
}

/** The same for a regular file of at most `maxBytes` on disk. Any other has no text. */
export function readQuietly(file: string, maxBytes: number): string {
  return (isFile(file) && statSync(file).size <= maxBytes && readInput(file)) || '';
}
