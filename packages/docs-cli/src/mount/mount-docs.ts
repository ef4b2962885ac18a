import { resolve } from 'node:path';
import { withMountedSite, type AppConfig, type MountedConfig } from '@vitrine/docs-next/mount';
import { buildIntoApp } from './build-into-app.js';
import { locateMount } from './locate-mount.js';
import { startDev } from './start-dev.js';

export interface MountOptions {
  /**
   * The folder with `vitrine.config.ts`, from the one that `next` is run in.
   * @default 'docs'
   */
  folder?: string;
}

/**
 * Has a Next app serve a Vitrine site at the site's `basePath`, in `next dev` and after `next build`.
 * It gives a function, so it goes around any other wrapper.
 * @example export default mountDocs(nextConfig);
 */
export function mountDocs(config: AppConfig = {}, options: MountOptions = {}): MountedConfig {
  const root = resolve(options.folder ?? 'docs');
  return withMountedSite(config, {
    locate: (appBasePath) => locateMount(root, appBasePath),
    serve: (mount) => startDev(root, mount),
    build: (mount, appFolder) => buildIntoApp(root, mount, appFolder),
  });
}
