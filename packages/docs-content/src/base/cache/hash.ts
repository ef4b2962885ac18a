import { createHash } from 'node:crypto';

/** Sixteen hexadecimal digits that stand for the parts. */
export function hash(...parts: (string | Uint8Array)[]): string {
  const digest = createHash('sha256');
  for (const part of parts) {
    // The length keeps `'ab', 'c'` apart from `'a', 'bc'`.
    digest.update(`${part.length}:`).update(part);
  }
  return digest.digest('hex').slice(0, 16);
}
