import { findNearest } from '@vitrine/docs-core';
import type { Page, Site } from './site.js';

const MAX_PAGES = 4;

const getName = (path: string) => path.split('/').at(-2) ?? '';

/** The pages whose last segment is near that of a path, or has it as a word: those in its folders first. */
export function suggestPage(site: Site, path: string): string {
  const { pages } = site.index;
  const name = getName(path).toLowerCase();
  const nearest = findNearest(
    name,
    pages.map((page) => getName(page.path)),
  );
  const hasName = (page: Page) => `-${getName(page.path)}-`.includes(`-${name}-`);
  const rank = (page: Page) =>
    2 * page.path.split('/').filter((part) => path.includes(`/${part}/`)).length +
    Number(hasName(page));
  const lines = pages
    .filter((page) => hasName(page) || (nearest && getName(page.path) === nearest))
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, MAX_PAGES)
    .map((page) => `\n- ${page.title}: ${site.getUrl(page.path)}`);
  return lines.length > 0 ? `The nearest:${lines.join('')}` : 'Use search to find it.';
}
