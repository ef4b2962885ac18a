import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Disk } from '../../base/files/disk.js';
import { normalizeText } from '../../base/files/read-text.js';
import { ancestors } from '../../base/files/site-path.js';
import { memoize } from '../../base/memoize.js';
import { readManifest } from '../../modules/packages/installed.js';

/** Prettier takes hundreds of bytes of memory for each character, and so much code is data. */
const MAX_FORMATTED_CHARACTERS = 200_000;

/** Formats with the Prettier config that applies to the file which the code came from. */
export async function formatCode(
  code: string,
  origin: string,
  parser: 'babel' | 'babel-ts',
): Promise<string> {
  if (code.length > MAX_FORMATTED_CHARACTERS) return code;
  const prettier = await import('prettier');
  // Only layout is taken from the config: a plugin may reorder imports or classes.
  const fixed = { parser, plugins: [], endOfLine: 'lf' as const };
  const defaults = { singleQuote: true, printWidth: 80 };
  try {
    const config = await prettier.resolveConfig(origin, { useCache: false });
    return await prettier.format(code, { ...(config ?? defaults), ...fixed });
  } catch {
    // A broken config, or code that only TypeScript's parser accepts, should not hide the source.
    return prettier.format(code, { ...defaults, ...fixed }).catch(() => code);
  }
}

/** Gives the text of every Prettier config above a file, for a cache key, without loading Prettier. */
export function createFormatKey(disk: Disk): (file: string) => string {
  const configsIn = memoize((folder) => {
    const texts = disk
      .list(folder)
      .filter((name) => /^(\.prettierrc|prettier\.config\.)/.test(name))
      .map((name) => join(folder, name))
      .filter(disk.isFile)
      .map((path) => normalizeText(readFileSync(path, 'utf8')));
    return texts.join('') + JSON.stringify(readManifest(folder)?.prettier ?? '').slice(1, -1);
  });
  return (file) => ancestors(dirname(file)).map(configsIn).join('');
}
