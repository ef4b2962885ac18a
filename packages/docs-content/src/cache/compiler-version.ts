import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hash } from './hash.js';

let version: string | undefined;

/**
 * Changes whenever this package's code or manifest does. Its version number would not do: that
 * stays the same in a checkout, and under a patch.
 */
export function getCompilerVersion(): string {
  if (version === undefined) {
    const code = join(fileURLToPath(import.meta.url), '..', '..');
    const files = readdirSync(code, { recursive: true, encoding: 'utf8' })
      .filter((file) => /(?<!\.test|\.d)\.[jt]s$/.test(file))
      .sort();
    version = hash(...['../package.json', ...files].map((file) => readFileSync(join(code, file))));
  }
  return version;
}
