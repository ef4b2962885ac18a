import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { CompiledSite } from '@vitrine/docs-content';
import { encodePath } from '@vitrine/docs-core';
import { listMenuScripts } from '../workarounds/menu-scripts.js';
import { createStore } from './create-store.js';
import { getOfflinePage } from './offline-page.js';
import { runWorker } from './run-worker.js';
import type { WorkerSettings } from './types.js';
import { writeOfflinePage } from './write-offline-page.js';

/** Adds the worker's script to an export, at the path that each language registers. */
export async function writeWorkers(
  folder: string,
  { sites, offlineTexts }: CompiledSite,
  deploy: string,
): Promise<void> {
  const paths = [...new Set(sites.flatMap((site) => site.serviceWorker?.path ?? []))];
  const [offlinePage, ...translated] = sites.flatMap((site) => {
    const texts = offlineTexts[site.language];
    return texts ? getOfflinePage(site, texts) : [];
  });
  if (paths.length === 0 || !offlinePage) return;

  const basePath = sites[0]?.routes.basePath ?? '';
  const settings: WorkerSettings = {
    deploy,
    cachePrefix: `vitrine ${basePath}${paths[0]} `,
    root: encodePath(`${basePath}/`),
    maxPages: 200,
    maxDeploys: 5,
    maxFileBytes: 5_000_000,
    menuScripts: listMenuScripts(folder),
    offlinePages: [offlinePage, ...translated],
  };
  const script =
    `'use strict';\nconst settings = ${JSON.stringify(settings)};\n` +
    `(${runWorker})(self, settings, (${createStore})(settings), ${writeOfflinePage});\n`;
  for (const path of paths) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), script);
  }
}
