import { readFileSync } from 'node:fs';
import { decode } from './read-text.js';

/** A file's text, however broken, or nothing if it cannot be read. */
export function readInput(file: string): string | undefined {
  try {
    return decode(readFileSync(file));
  } catch {
    return undefined;
  }
}
