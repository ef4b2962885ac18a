import { existsSync } from 'node:fs';
import type { CompiledSite } from '@vitrine/docs-content';
import { sendText } from '../server/send.js';
import type { SiteRoute } from '../server/site-handler.js';
import { getVersionOutput } from './version-output.js';

/** For `vitrine dev`: serves each other version as it was last built, and leaves the rest to `route`. */
export function withVersions(
  root: string,
  getVersions: () => CompiledSite['versions'],
  route: SiteRoute,
): SiteRoute {
  return async (path, request, response) => {
    const version = getVersions().find((each) => `${path}/`.startsWith(`${each.path}/`));
    if (!version) return route(path, request, response);
    const output = getVersionOutput(root, version.folder);
    if (!existsSync(output)) {
      return sendText(response, 404, `${version.text} has not been built yet. Run: vitrine build`);
    }
    const { serveBuiltSite } = await import('../server/built-site.js');
    return serveBuiltSite(output)(path.slice(version.path.length), request, response);
  };
}
