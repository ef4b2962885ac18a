import { getKey } from '../routes/parse-route.js';
import { isWithin } from '../routes/paths.js';
import { getEditDistance } from '../text/edit-distance.js';
import { listPages } from './list-pages.js';
import type { NavNode, PageLink } from './types.js';

/** An address can be any length, and comparing takes time in proportion. */
const MAX_LENGTH = 200;

/** The pages that a reader may have meant by a route's `path`, best first. Empty when none is near. */
export function suggestPages(nodes: NavNode[], path: string, limit: number): PageLink[] {
  const wanted = getKey(path.slice(0, MAX_LENGTH).toLowerCase()).replace(
    /(\/index)?\.(html?|mdx?)$/,
    '',
  );
  return listPages(nodes)
    .map(({ key, link }) => ({ link, score: getScore(wanted, key.toLowerCase()) }))
    .filter(({ score }) => score < Infinity)
    .sort((a, b) => a.score - b.score)
    .slice(0, limit)
    .map(({ link }) => link);
}

/** The whole part ranks the kind of likeness, and the fraction how much of the path differs. */
function getScore(wanted: string, key: string): number {
  const [name, pageName] = [getName(wanted), getName(key)];
  if (!name || !pageName) return Infinity;
  const misspelt = getEditDistance(name, pageName) <= Math.min(3, name.length / 3);
  const sharesWords =
    `-${pageName}-`.includes(`-${name}-`) || `-${name}-`.includes(`-${pageName}-`);
  const rank = [misspelt, sharesWords, isWithin(key, wanted) || isWithin(wanted, key)].indexOf(
    true,
  );
  return rank < 0 ? Infinity : rank + getEditDistance(wanted, key) / (wanted.length + key.length);
}

function getName(key: string): string {
  return key.slice(key.lastIndexOf('/') + 1);
}
