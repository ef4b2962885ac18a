import { deriveTitle, encodePath, type NavEntry } from '@vitrine/docs-core';
import type { Report } from '../base/diagnostics/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import type { SourcePage } from './find-pages.js';
import { getFile, type LoadedPage } from './load-page.js';

interface Folder {
  path: string;
  page?: LoadedPage;
  children: Map<string, Folder>;
}

const naturalOrder = new Intl.Collator('en', { numeric: true });

/** The navigation of a site that configures none. It has the same shape in every language. */
export function getFolderNavigation(
  pages: LoadedPage[],
  language: string,
  siteTitle: string,
): NavEntry[] {
  const top: Folder = { path: '', children: new Map() };
  for (const page of pages) {
    let folder = top;
    for (const name of page.path.split('/').filter(Boolean)) {
      const child = folder.children.get(name) ?? {
        path: `${folder.path}/${name}`,
        children: new Map(),
      };
      folder.children.set(name, child);
      folder = child;
    }
    folder.page = page;
  }

  function toPageEntry(page: LoadedPage): NavEntry {
    const title = getFile(page, language).parsed.title ?? (deriveTitle(page.path) || siteTitle);
    return { pathname: encodePath(page.path.slice(0, -1) || '/'), title };
  }

  function listEntries({ page, children }: Folder): NavEntry[] {
    const folders = [...children.values()].sort(
      (a, b) =>
        Number(isReference(a)) - Number(isReference(b)) || naturalOrder.compare(a.path, b.path),
    );
    return [...(page ? [toPageEntry(page)] : []), ...folders.map(toEntry)];
  }

  function toEntry(folder: Folder): NavEntry {
    const { page, path, children } = folder;
    if (page && children.size === 0) return toPageEntry(page);
    // An index page that is named like its folder is the group itself. One called "Overview" would
    // make a poor name for the group, and is its first entry.
    const name = deriveTitle(path);
    if (page && (page.api || simplify(page.files[0].parsed.title ?? '') === simplify(name))) {
      return { ...toPageEntry(page), children: listEntries({ path, children }) };
    }
    return { pathname: encodePath(path), title: name, children: listEntries(folder) };
  }

  return listEntries(top);
}

/** Each segment of a page's path is a level of that navigation. */
export function checkFolderDepth(pages: SourcePage[], report: Report): void {
  for (const { path, kind, files } of pages) {
    const depth = path.split('/').filter(Boolean).length;
    if (kind === 'playground' || depth <= LIMITS.navigationDepth) continue;
    report({
      code: 'limit',
      severity: 'error',
      file: files[0].file,
      message: `This page makes the navigation more than ${LIMITS.navigationDepth} levels deep.`,
      hint: 'Move it up, or list the pages in "nav" in the config.',
    });
  }
}

/** The API reference comes after the guides beside it. */
function isReference({ page, children }: Folder): boolean {
  return (
    page?.api !== undefined ||
    [...children.values()].some((child) => child.page?.api && child.page.api.kind !== 'index')
  );
}

function simplify(title: string): string {
  return title.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
