import { posix } from 'node:path';
import { decodePath, getKey, isOutsideUrl, type RouteRules } from '@vitrine/docs-core';
import type { Report } from '../../base/diagnostics/diagnostic.js';
import { getPageKind, refusePath, type Refusal, type SourcePage } from '../find-pages.js';
import type { Placement } from './read-placement.js';

/** What file systems take, in bytes. */
const MAX_NAME = 255;

export interface PlacingSite {
  root: string;
  rules: RouteRules;
  placementOf(file: string): Placement;
  report: Report;
}

/** The decoded path that a slug names: from the site's root, or from its file's folder. */
export function resolveSlug(slug: string, file: string): string {
  const folder = slug.startsWith('/') ? '.' : posix.dirname(file).replace(/^content/, '.');
  return `/${posix.join(folder, decodePath(slug), '/')}`.replace(/^\/\.\//, '/').normalize();
}

function refuseSlug(slug: string, path: string, { root, rules }: PlacingSite): Refusal | undefined {
  const hint = 'Write a path such as /guides/setup, or a name within the folder, such as setup.';
  if (isOutsideUrl(slug) || path.startsWith('/../')) {
    return { message: `The slug "${slug}" leads out of the site.`, hint };
  }
  if (/\p{Cc}/u.test(path) || path.split('/').some((name) => Buffer.byteLength(name) > MAX_NAME)) {
    return {
      message: `The slug must be one line, with at most ${MAX_NAME} bytes between slashes.`,
      hint,
    };
  }
  const refusal = refusePath(root, path, rules);
  return refusal && { ...refusal, hint: 'Choose another slug.' };
}

/** Moves each page whose original has a `slug`. One that cannot move stays, unless its address is taken too. */
export function applySlugs(pages: SourcePage[], site: PlacingSite): SourcePage[] {
  const { rules, placementOf, report } = site;
  const slugOf = ({ files }: SourcePage) => placementOf(files[0].file).slug;
  const pathOf = (page: SourcePage) => {
    const slug = slugOf(page);
    return slug ? resolveSlug(slug, page.files[0].file) : page.path;
  };
  const staying = pages.filter((page) => pathOf(page) === page.path);
  const owners = new Map(staying.map((page) => [page.key.toLowerCase(), page]));
  const placed = new Map(staying.map((page) => [page, page]));
  const refused: SourcePage[] = [];

  for (const page of pages.filter((each) => !placed.has(each))) {
    const [{ file }] = page.files;
    const path = pathOf(page);
    const key = getKey(path);
    const rival = owners.get(key.toLowerCase());
    const refusal =
      refuseSlug(slugOf(page) ?? '', path, site) ??
      (rival && {
        message: `This file and ${rival.files[0].file} are both the page ${path}.`,
        hint: 'Give one of them another slug. Letter case does not tell pages apart.',
      });
    if (refusal) {
      const line = placementOf(file).lines.slug;
      report({ code: 'page-path', severity: 'error', file, line, ...refusal });
      refused.push(page);
    } else {
      owners.set(key.toLowerCase(), page);
      placed.set(page, {
        ...page,
        path,
        key,
        kind: getPageKind(path, rules),
        movedFrom: page.path,
      });
    }
  }
  for (const page of refused) if (!owners.has(page.key.toLowerCase())) placed.set(page, page);
  return pages.flatMap((page) => placed.get(page) ?? []);
}
