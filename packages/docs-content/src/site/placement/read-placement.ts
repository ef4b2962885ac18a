import { join } from 'node:path';
import { readQuietly } from '../../base/files/read-input.js';
import { MAX_GROWTH } from '../../base/files/read-source.js';
import { LIMITS } from '../../base/limits.js';
import { splitFrontMatter, type KeyLines } from '../../pages/front-matter.js';
import type { FrontMatter } from '../../pages/parsed-page.js';
import { createProblems } from '../../pages/problems.js';

export const SIDEBAR_KEYS = ['sidebar_position', 'sidebar_label', 'sidebar_hidden'] as const;
export type PlacementKey = 'slug' | 'draft' | (typeof SIDEBAR_KEYS)[number];
const KEYS: PlacementKey[] = ['slug', 'draft', ...SIDEBAR_KEYS];

/** What a file's front matter says of where its page is, which has to be known before any page is parsed. */
export interface Placement extends Pick<FrontMatter, PlacementKey> {
  lines: KeyLines;
}

/** Most pages have none of the keys, and are spared the YAML parser. */
function mayHaveKeys(source: string): boolean {
  if (!source.trimStart().startsWith('---')) return false;
  const rest = source.slice(source.indexOf('---') + 3);
  const end = rest.search(/\n ?(---|\.\.\.)[ \t]*$/m);
  return /slug|draft|sidebar_/.test(rest.slice(0, end));
}

/** What is wrong in the front matter shows once the page is loaded. */
export function readPlacement(root: string, file: string): Placement {
  const source = readQuietly(join(root, file), LIMITS.pageBytes * MAX_GROWTH);
  const placement: Placement = { lines: {} };
  if (!mayHaveKeys(source)) return placement;
  const { frontMatter, keyLines } = splitFrontMatter(source, createProblems(file));
  for (const key of KEYS.filter((each) => frontMatter[each] !== undefined)) {
    Object.assign(placement, { [key]: frontMatter[key] });
    placement.lines[key] = keyLines[key] ?? 1;
  }
  return placement;
}
