import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { encodePath } from '@vitrine/docs-core';
import { getCommands } from '../commands.js';
import { getUploadFolder, type Host } from '../host.js';
import {
  CACHE_FOR_EVER,
  CONTENT_ADDRESSED,
  listNotFound,
  listRedirects,
  toFolderUrl,
  type Routing,
} from '../routing.js';

const MAX_ROUTES = 2048;

/** The first of our routes. Those before it are the owner's. */
const CACHE_ROUTE = {
  src: `^/(?:.+/)?${CONTENT_ADDRESSED}.*$`,
  headers: { 'Cache-Control': CACHE_FOR_EVER },
  continue: true,
};

const toPattern = (path: string) => encodePath(path).replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
const redirect = (src: string, Location: string, status = 308) => ({
  src,
  status,
  headers: { Location },
});

/** Only `routes` can give each language its 404, and Vercel would try `redirects` after those. */
function listRoutes(routings: Routing[]): object[] {
  return [
    CACHE_ROUTE,
    ...listRedirects(routings).map(({ from, to, isPermanent }) =>
      redirect(`^${toPattern(from)}?$`, to, isPermanent ? 308 : 307),
    ),
    ...routings.map(({ basePath, defaultPrefix }) =>
      redirect(`^${toPattern(defaultPrefix)}+(.*)$`, `${toFolderUrl(basePath)}$1`),
    ),
    // `trailingSlash` would also take the slash off a page such as `/changes/1.2/`.
    redirect('^((?:/[^/.][^/]*)*/[^/.]+)$', '$1/'),
    { handle: 'filesystem' },
    ...listNotFound(routings).map((folder) => ({
      src: `^${toPattern(folder)}.*$`,
      dest: `${encodePath(folder)}404.html`,
      status: 404,
      headers: { 'Cache-Control': 'no-cache' },
    })),
  ];
}

const toJson = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

function update(existing: string, ours: { outputDirectory: string; routes: object[] }) {
  let config;
  try {
    config = JSON.parse(existing);
  } catch {
    return undefined;
  }
  const routes: unknown[] = Array.isArray(config?.routes) ? config.routes : [];
  const start = routes.findIndex((route) => isDeepStrictEqual(route, CACHE_ROUTE));
  if (start < 0) return undefined;
  const next = { ...config, ...ours, routes: [...routes.slice(0, start), ...ours.routes] };
  return isDeepStrictEqual(next, config) ? existing : toJson(next);
}

export const vercel: Host = {
  title: 'Vercel',
  marks: (root) => [join(root, 'vercel.json')],
  servesAtRoot: true,
  holdsRoutes: true,

  files(deployment) {
    const { root, routings } = deployment;
    const ours = { outputDirectory: getUploadFolder(deployment), routes: listRoutes(routings) };
    const origin = 'export SITE_URL=${SITE_URL:-https://$VERCEL_PROJECT_PRODUCTION_URL} && ';
    const content = toJson({
      $schema: 'https://openapi.vercel.sh/vercel.json',
      // Vercel sees Next.js among the dependencies, but the site is only static files.
      framework: null,
      buildCommand: origin + getCommands(deployment).build,
      ...ours,
    });
    return [{ path: join(root, 'vercel.json'), content, update: (text) => update(text, ours) }];
  },

  nextSteps: () =>
    "Commit it, and import the repository in Vercel, with the site's folder as the root directory.",

  checkLimits({ routings }) {
    const { length } = listRoutes(routings);
    if (length <= MAX_ROUTES) return [];
    return [
      `The site needs ${length} routes, and Vercel takes ${MAX_ROUTES}. Remove the redirects that are no longer followed.`,
    ];
  },
};
