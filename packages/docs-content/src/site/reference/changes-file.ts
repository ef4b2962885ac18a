import {
  CHANGES_PATH,
  encodePath,
  getHref,
  matchProduct,
  type ChangesFile,
  type RouteRules,
} from '@vitrine/docs-core';
import type { Config } from '../../base/config-types.js';
import type { Asset } from '../../base/model.js';
import type { Release } from '../../reference/reference.js';

export function listChangesAssets(releases: Release[], config: Config, rules: RouteRules): Asset[] {
  const toFile = (): ChangesFile => ({
    version: 1,
    releases: releases.map(({ library, version, previous, path, changes }) => ({
      library,
      productId: matchProduct(path, config.products, config.categories).product?.id,
      version,
      previous,
      href: getHref(encodePath(path), rules.languages[0] ?? 'en', rules),
      changes: changes.map(({ details, ...change }) => change),
    })),
  });
  return releases.length > 0
    ? [{ path: CHANGES_PATH, read: async () => JSON.stringify(toFile()) }]
    : [];
}
