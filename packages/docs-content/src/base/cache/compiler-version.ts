import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hash } from './hash.js';

let version: string | undefined;

function hashPackage(code: string): string {
  const files = readdirSync(code, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test|\.d)\.[jt]s$/.test(file))
    .sort();
  return hash(...['../package.json', ...files].map((file) => readFileSync(join(code, file))));
}

/**
 * Changes whenever the code of this package, or of those of ours that it uses, does. A version number
 * would not do: that stays the same in a checkout, and under a patch.
 */
export function getCompilerVersion(): string {
  if (version === undefined) {
    const code = fileURLToPath(new URL('../..', import.meta.url));
    const modules = createRequire(import.meta.url).resolve.paths('@vitrine/docs-api') ?? [];
    const used = ['docs-api', 'docs-core'].flatMap(
      (name) =>
        modules.map((folder) => join(folder, '@vitrine', name, basename(code))).find(existsSync) ??
        [],
    );
    version = hash(...[code, ...used].map(hashPackage));
  }
  return version;
}
