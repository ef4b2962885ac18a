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

  const atRoot = await tryRoot(['', ...segments].join('/'));
  if (atRoot) return atRoot;

  // Before the folders above it, which may hold the site of another version.
  const { status, text } = await download(url);
  const basePath = OWN_FILE.exec(text)?.[1];
  if (basePath !== undefined) {
    const source = await tryRoot(basePath);
    if (source) return source;
    throw new Error(
      `${url} is a Vitrine site with no ${MCP_INDEX_PATH}: it is served by \`vitrine dev\`, or was ` +
        'built with `mcp: false` or by an older Vitrine.',
    );
  }

  // A twin names no base path, and neither does a page that redirects.
  while (segments.pop()) {
    const source = await tryRoot(['', ...segments].join('/'));
    if (source) return source;
  }
  const reason = status >= 300 ? `it answered ${status}` : `it has no ${MCP_INDEX_PATH}`;
  throw new Error(`${url} is not a Vitrine site, or not a public one: ${reason}.`);
}
