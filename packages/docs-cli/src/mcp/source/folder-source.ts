import { existsSync } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { MCP_INDEX_PATH } from '@vitrine/docs-core';
import { hasConfig } from '../../site-folder.js';
import { checkPath, MAX_FILE_BYTES, tooLarge, type Source } from './source.js';

function createSource(folder: string, inner: string): Source {
  return {
    async read(path) {
      checkPath(path);
      const named = join(folder, inner, path);
      if (!existsSync(named)) return undefined;
      const root = join(await realpath(folder), inner, sep);
      const file = await realpath(named);
      if (!file.startsWith(root)) {
        throw new Error(`${named} leads out of ${root} by a symbolic link, so it was not read.`);
      }
      const stats = await stat(file);
      if (stats.size > MAX_FILE_BYTES) throw tooLarge(named);
      // The decoder drops a byte order mark, as `fetch` does.
      return stats.isFile() ? new TextDecoder().decode(await readFile(file)) : undefined;
    },
  };
}

/** The built site that a folder is, or has as its `out/`. */
export function findInFolder(folder: string): Source {
  const has = (path: string) => ['', 'out'].find((inner) => existsSync(join(folder, inner, path)));
  const inner = has(MCP_INDEX_PATH);
  if (inner !== undefined) return createSource(folder, inner);
  if (has('_vitrine') !== undefined) {
    throw new Error(
      `The site in ${folder} was built with \`mcp: false\`, or by an older Vitrine. Build it again.`,
    );
  }
  throw new Error(
    hasConfig(folder)
      ? `The site in ${folder} has not been built. Run \`vitrine build\` there.`
      : `${folder} is not a Vitrine site. Give a site's folder, its out/, or its URL.`,
  );
}
