import { encodePath, MCP_INDEX_PATH } from '@vitrine/docs-core';
import { download } from './download.js';
import { checkPath, type Source } from './source.js';

/** Amazon S3 answers 403 for a file that it does not have. */
const MISSING = [403, 404, 410];
/** A page names the site's own files, and so gives away its base path. */
const OWN_FILE = /["(]((?:\/[^/\s"'()<>\\]+)*?)\/_vitrine\//;

function createSource(url: string): Source {
  return {
    url,
    async read(path) {
      checkPath(path);
      const file = new URL(url + encodePath(path));
      const { status, isHtml, text } = await download(file);
      if (status >= 300 && !MISSING.includes(status)) {
        throw new Error(`${file} answered ${status}.`);
      }
      // Some hosts answer any address with a page, and none is ever asked for here.
      return status < 300 && !isHtml ? text : undefined;
    },
  };
}

/** The built site that a URL is the root of, or any page of. */
export async function findOnWeb(url: URL): Promise<Source> {
  const segments = url.pathname.split('/').filter(Boolean);
  async function tryRoot(path: string) {
    const source = createSource(url.origin + path);
    return (await source.read(MCP_INDEX_PATH)) === undefined ? undefined : source;
  }

  for (let depth = segments.length; depth >= 0; depth -= 1) {
    const source = await tryRoot(['', ...segments.slice(0, depth)].join('/'));
    if (source) return source;
  }
  // The address may lead into a base path.
  const { status, text } = await download(url);
  const basePath = OWN_FILE.exec(text)?.[1];
  const source = basePath && (await tryRoot(basePath));
  if (source) return source;

  if (basePath !== undefined) {
    throw new Error(
      `${url} is a Vitrine site with no ${MCP_INDEX_PATH}: it is served by \`vitrine dev\`, or was ` +
        'built with `mcp: false` or by an older Vitrine.',
    );
  }
  const reason = status >= 300 ? `it answered ${status}` : `it has no ${MCP_INDEX_PATH}`;
  throw new Error(`${url} is not a Vitrine site, or not a public one: ${reason}.`);
}
