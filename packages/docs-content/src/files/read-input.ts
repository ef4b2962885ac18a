import { readFileSync } from 'node:fs';
import { decodeText, normalizeText } from './read-text.js';

/** Reads a file as the compiler does: UTF-16 by its byte-order mark, and anything else as UTF-8. */
export function readInput(file: string): string | undefined {
  try {
    const bytes = readFileSync(file);
    return bytes[0] === 0xff || bytes[0] === 0xfe
      ? decodeText(bytes)
      : normalizeText(bytes.toString());
  } catch {
    return undefined;
  }
}
