import {
  checkNavigation,
  decodePath,
  findNearest,
  getKey,
  type NavEntry,
} from '@vitrine/docs-core';
import type { ConfigProblem } from '../base/diagnostics/diagnostic.js';
import type { SourcePage } from './find-pages.js';

/** Compares the configured navigation with the pages that exist. */
export function checkNav(nav: NavEntry[], pages: SourcePage[]): ConfigProblem[] {
  const listable = pages.filter(({ kind }) => kind !== 'playground');
  const keys = new Set(listable.map(({ key }) => key));
  const paths = listable.map(({ path }) => path.slice(0, -1));
  const playgrounds = pages.filter(({ kind }) => kind === 'playground').map(({ path }) => path);

  return checkNavigation(nav, (key) => keys.has(key)).map(({ type, entry, at }): ConfigProblem => {
    const path = (entry.pathname ?? '').replace(/(?<=.)\/$/, '');
    const place = ['nav', ...at, 'pathname'];
    if (type === 'duplicate') {
      const hint =
        'Keep one entry: a page has one place in the sidebar, and one previous and next.';
      return {
        code: 'navigation',
        at: place,
        message: `The navigation lists "${path}" twice.`,
        hint,
      };
    }
    const leftOut = (reason: string, hint: string): ConfigProblem => ({
      code: 'navigation',
      at: place,
      severity: 'warning',
      message: `The navigation entry "${path}" ${reason}, and is left out.`,
      hint,
    });
    if (playgrounds.includes(`${path}/`)) {
      return leftOut('is a playground', 'Remove the entry, or change "playgroundPath".');
    }
    const moved = listable.find(
      ({ movedFrom }) => movedFrom && getKey(movedFrom) === getKey(decodePath(path)),
    );
    if (moved) {
      return leftOut(`names a page that its slug has moved to ${moved.path}`, 'Give the new path.');
    }
    const nearest = findNearest(path, paths);
    const fix = `Write content${path === '/' ? '/index' : path}.md, or remove the entry.`;
    return leftOut('has no page', nearest ? `Did you mean "${nearest}"? ${fix}` : fix);
  });
}
