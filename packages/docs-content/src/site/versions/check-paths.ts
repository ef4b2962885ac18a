import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isWithin, type RouteRules } from '@vitrine/docs-core';
import type { ConfigProblem } from '../../base/diagnostics/diagnostic.js';
import { toBuiltVersion } from '../../base/versions.js';
import { findReservation } from '../reserved-paths.js';
import type { Setup } from '../setup.js';

/** Finds the versions whose path the site uses itself. `paths` are its pages and redirects. */
export function checkVersionPaths(
  { root, config, family }: Setup,
  rules: RouteRules,
  paths: string[],
): ConfigProblem[] {
  if (family.self) return [];
  return config.versions.flatMap((entry, index): ConfigProblem[] => {
    const { path } = toBuiltVersion(entry) ?? {};
    if (path === undefined) return [];
    const taken = paths.find((each) => isWithin(each.toLowerCase(), path.toLowerCase()));
    const cause =
      findReservation(`${path}/`, rules) ??
      (taken && `the site has a page or a redirect at "${taken}"`) ??
      (existsSync(join(root, 'public', path)) && `public${path} would be served there too`);
    if (!cause) return [];
    const message = `The version "${entry.text}" cannot be served at "${path}/": ${cause}.`;
    const hint = "Give it another path, such as path: '/archive/v1'.";
    return [{ code: 'config-value', at: ['versions', index, 'path'], message, hint }];
  });
}
