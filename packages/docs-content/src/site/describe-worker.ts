import { posix } from 'node:path';
import { decodePath, type RouteRules, type SiteModel } from '@vitrine/docs-core';
import type { Translate } from '@vitrine/docs-i18n/translator';
import type { Config } from '../base/config-types.js';
import type { SiteUrls } from '../base/site-urls.js';
import type { OfflineTexts } from './compiled-site.js';

/** The worker that the pages of a language register, if any. */
export function describeWorker(
  { config, rules, language }: { config: Config; rules: RouteRules; language: string },
  urls: SiteUrls,
): SiteModel['serviceWorker'] {
  const { path: written = '/sw.js', domains = config.url ? [new URL(config.url).hostname] : [] } =
    config.serviceWorker ?? {};
  const path = posix.normalize(decodePath(written));
  // A script of the site's own at that path is not ours to replace or register.
  if (domains.length === 0 || urls.findPublicFile(path)) return undefined;

  // A worker controls only its own folder, and `/zh/guide/` is not in `/guide/`.
  const needsCopy = posix.dirname(path) !== '/' && language !== rules.languages[0];
  return {
    path: needsCopy ? `/${language}${path}` : path,
    domains: domains.map((domain) => new URL(`http://${domain}`).hostname),
  };
}

export function getOfflineTexts(t: Translate): OfflineTexts {
  return {
    title: t('offline.title'),
    description: t('offline.description'),
    saved: t('offline.saved'),
    none: t('offline.none'),
    retry: t('offline.retry'),
  };
}
