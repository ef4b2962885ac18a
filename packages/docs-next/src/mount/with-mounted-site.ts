import type { NextConfig } from 'next';
import type { Mount, MountedSite } from './mounted-site.js';
import {
  getBuildRewrites,
  getCacheHeaders,
  getDevRewrites,
  getSlashRedirects,
  type Rewrites,
} from './routes.js';

type ConfigFunction<Result> = (phase: string, context: { defaultConfig: NextConfig }) => Result;

/** What a `next.config.ts` may export. */
export type AppConfig =
  NextConfig | Promise<NextConfig> | ConfigFunction<NextConfig | Promise<NextConfig>>;
export type MountedConfig = ConfigFunction<Promise<NextConfig>>;

/** Next gives up on a proxied request after 30 s, which a first compilation can take. */
const DEV_PROXY_TIMEOUT_MS = 600_000;

async function addRewrites(app: NextConfig, site: Rewrites): Promise<Rewrites> {
  const written = (await app.rewrites?.()) ?? [];
  const own: Rewrites = Array.isArray(written) ? { afterFiles: written } : written;
  return {
    beforeFiles: [...(own.beforeFiles ?? []), ...(site.beforeFiles ?? [])],
    // Ahead of the app's, one of which may take every path that has no page.
    afterFiles: [...(site.afterFiles ?? []), ...(own.afterFiles ?? [])],
    fallback: own.fallback ?? [],
  };
}

/**
 * Next loads a config in many processes, for many commands. So nothing here reads, serves or builds
 * the site until Next calls the function that needs it.
 */
function extend(app: NextConfig, site: MountedSite, developing: boolean): NextConfig {
  const { basePath = '', compiler } = app;
  const removesSlashes = !app.trailingSlash && !app.skipTrailingSlashRedirect;
  let located: Promise<Mount> | undefined;
  const locate = () => (located ??= site.locate(basePath));

  return {
    ...app,
    ...(removesSlashes && {
      skipTrailingSlashRedirect: true,
      async redirects() {
        const own = (await app.redirects?.()) ?? [];
        return [...getSlashRedirects(await locate(), basePath), ...own];
      },
    }),
    async rewrites() {
      const mount = await locate();
      return addRewrites(
        app,
        developing ? getDevRewrites(mount, await site.serve(mount)) : getBuildRewrites(mount),
      );
    },
    ...(developing
      ? { experimental: { proxyTimeout: DEV_PROXY_TIMEOUT_MS, ...app.experimental } }
      : {
          async headers() {
            return [...getCacheHeaders(await locate()), ...((await app.headers?.()) ?? [])];
          },
          compiler: {
            ...compiler,
            async runAfterProductionCompile(metadata) {
              await site.build(await locate(), metadata.projectDir);
              await compiler?.runAfterProductionCompile?.(metadata);
            },
          },
        }),
  };
}

/** An app's config, with the routes that lead to a site, and the steps that serve and build it. */
export function withMountedSite(config: AppConfig, site: MountedSite): MountedConfig {
  return async (phase, context) => {
    const app = await (typeof config === 'function' ? config(phase, context) : config);
    return extend(app, site, phase === 'phase-development-server');
  };
}
