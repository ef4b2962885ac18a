import type { CompiledSite } from '@vitrine/docs-content';
import { getFingerprints } from '../../output/fingerprints.js';
import { getOutDir, readManifest, recoverOut } from '../../output/out-folder.js';
import { serveBuiltSite } from '../../server/built-site.js';
import { listen } from '../../server/listen.js';
import { createSiteHandler } from '../../server/site-handler.js';
import { plural } from '../../terminal/log.js';
import type { Visit } from './plan.js';

export interface SiteServer {
  origin: string;
  close(): void;
}

/** Serves `out/`, unless a page to visit has changed since it was built. */
export async function serveBuild(
  root: string,
  site: CompiledSite,
  visits: Visit[],
): Promise<SiteServer> {
  recoverOut(root);
  const { basePath, pages: built = {} } = await readManifest(root);
  const pages = [...new Set(visits.map(({ page }) => page))];
  const [first, ...others] = Object.entries(getFingerprints({ ...site, pages }))
    .filter(([href, fingerprint]) => built[href] !== fingerprint)
    .map(([href]) => decodeURI(href));
  if (first !== undefined) {
    const changed =
      others.length > 0 ? `${first} and ${plural(others.length, 'other page')}` : first;
    throw new Error(
      `out/ is out of date: ${changed} changed after it was built. Run \`vitrine build\` first, or check a running \`vitrine dev\` with --url.`,
    );
  }

  const handler = createSiteHandler(() => basePath, serveBuiltSite(getOutDir(root)));
  const { server, origin } = await listen(
    (request, response) => {
      // Compressing for a browser on the same computer only takes time from it.
      delete request.headers['accept-encoding'];
      handler(request, response);
    },
    { port: 0, host: '127.0.0.1' },
  );
  return { origin, close: () => server.close().closeAllConnections() };
}

/** A server that someone else runs, once it has answered. */
export async function connectTo(origin: string): Promise<SiteServer> {
  try {
    await fetch(origin, { method: 'HEAD', redirect: 'manual' });
  } catch {
    throw new Error(`Nothing answers at ${origin}. Start \`vitrine dev\`, or correct --url.`);
  }
  return { origin, close() {} };
}
