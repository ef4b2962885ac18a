import type { Asset } from '@vitrine/docs-content';
import { encodePath, type SiteModel } from '@vitrine/docs-core';
import { createStore } from './create-store.js';
import { runWorker } from './run-worker.js';
import type { WorkerSettings } from './types.js';

/** The worker's script, at the path that each language registers. */
export function getWorkerAssets(sites: SiteModel[], deploy: string): Asset[] {
  const paths = [...new Set(sites.flatMap((site) => site.serviceWorker?.path ?? []))];
  const basePath = sites[0]?.routes.basePath ?? '';
  const settings: WorkerSettings = {
    deploy,
    cachePrefix: `vitrine ${basePath}${paths[0]} `,
    root: encodePath(`${basePath}/`),
    maxPages: 200,
    maxDeploys: 5,
    maxFileBytes: 5_000_000,
  };
  const script =
    `'use strict';\nconst settings = ${JSON.stringify(settings)};\n` +
    `(${runWorker})(self, settings, (${createStore})(settings));\n`;
  return paths.map((path) => ({ path, read: async () => script }));
}
