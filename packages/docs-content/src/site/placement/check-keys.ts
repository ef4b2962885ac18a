import type { SourcePage } from '../find-pages.js';
import { resolveSlug, type PlacingSite } from './apply-slugs.js';
import { SIDEBAR_KEYS, type PlacementKey } from './read-placement.js';

/** Warns of each key in a page's files that cannot do what it says. */
export function checkKeys(page: SourcePage, hasNav: boolean, site: PlacingSite): void {
  const [{ file: originalFile }] = page.files;
  const original = site.placementOf(originalFile);

  function findObstacle(
    key: PlacementKey,
    file: string,
  ): [cause: string, hint: string] | undefined {
    const own = site.placementOf(file);
    const ofOriginal = `Set it in ${originalFile}, and remove it here.`;
    if (key === 'slug') {
      const differs = file !== originalFile && resolveSlug(own.slug ?? '', file) !== page.path;
      return differs && own.slug !== original.slug
        ? ['a page has the same address in every language', ofOriginal]
        : undefined;
    }
    if (own[key] === false && !original[key]) return undefined;
    if (hasNav)
      return ['the config has "nav"', "Change the page's entry there, and remove the key."];
    if (page.kind === 'playground')
      return ['a playground is not in the sidebar', 'Remove the key.'];
    if (key !== 'sidebar_label' && own[key] !== original[key]) {
      return ['the sidebar has the same order and pages in every language', ofOriginal];
    }
    return undefined;
  }

  for (const { file } of page.files) {
    for (const key of ['slug', ...SIDEBAR_KEYS] as const) {
      const line = site.placementOf(file).lines[key];
      const [cause, hint = ''] = (line && findObstacle(key, file)) || [];
      if (!cause) continue;
      const message = `"${key}" has no effect here, as ${cause}.`;
      site.report({ code: 'front-matter', severity: 'warning', file, line, message, hint });
    }
  }
}
