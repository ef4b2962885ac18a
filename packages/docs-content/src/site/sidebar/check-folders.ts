import { findNearest } from '@vitrine/docs-core';
import type { Report } from '../../base/diagnostics/diagnostic.js';
import { LIMITS } from '../../base/limits.js';
import type { SourcePage } from '../find-pages.js';
import type { Placement } from '../placement/read-placement.js';
import type { FolderSettings } from './folder-settings.js';
import { getFilePath, toFolderTree, type Folder } from './folder-tree.js';

/** Each segment of a page's path is a level of the navigation that follows the folders. */
export function checkFolderDepth(pages: SourcePage[], report: Report): void {
  for (const page of pages) {
    const depth = getFilePath(page).split('/').filter(Boolean).length;
    if (page.kind === 'playground' || depth <= LIMITS.navigationDepth) continue;
    report({
      code: 'limit',
      severity: 'error',
      file: page.files[0].file,
      message: `This page makes the navigation more than ${LIMITS.navigationDepth} levels deep.`,
      hint: 'Move it up, or list the pages in "nav" in the config.',
    });
  }
}

interface Site {
  /** Drafts too. */
  pages: SourcePage[];
  hasNav: boolean;
  placementOf(file: string): Placement;
  report: Report;
}

/** Warns of whatever has no effect in each `_folder.json`, or because of one. */
export function checkFolders(folders: Map<string, FolderSettings>, site: Site): void {
  if (folders.size === 0) return;
  const top = toFolderTree(site.pages.filter(({ kind }) => kind !== 'playground'));
  const warn = (file: string, line: number | undefined, message: string, hint: string) =>
    site.report({ code: 'folder', severity: 'warning', file, line, message, hint });

  function checkOrder({ file, order = [], lineOf }: FolderSettings, folder: Folder<SourcePage>) {
    const entries = new Map(folder.children);
    if (folder.page && !entries.has('index'))
      entries.set('index', { ...folder, children: new Map() });
    for (const name of order) {
      const entry = entries.get(name);
      if (!entry) {
        const nearest = findNearest(name, entries.keys());
        const hint = nearest ? `Did you mean "${nearest}"?` : 'Correct the name, or remove it.';
        warn(file, lineOf(name), `"order" has "${name}", which is no page or folder here.`, hint);
        continue;
      }
      const message = (key: string) =>
        `"${key}" has no effect here, as ${file} has "${name}" in "order".`;
      const hint = 'Remove one of the two.';
      const inner = name === 'index' ? undefined : folders.get(entry.path);
      if (inner?.position !== undefined)
        warn(inner.file, inner.lineOf('position'), message('position'), hint);
      const page = entry.children.size === 0 ? entry.page?.files[0].file : undefined;
      const line = page && site.placementOf(page).lines.sidebar_position;
      if (line) warn(page, line, message('sidebar_position'), hint);
    }
  }

  for (const [path, settings] of folders) {
    const { file, lineOf } = settings;
    const folder = path
      .split('/')
      .slice(1)
      .reduce<typeof top | undefined>((parent, name) => parent?.children.get(name), top);
    if (site.hasNav) {
      warn(file, 1, 'This file has no effect, as the config has "nav".', 'Remove one of the two.');
    } else if (!folder) {
      const message = 'This file has no effect, as its folder has no page for the sidebar.';
      warn(file, 1, message, 'Remove it, or write a page beside it.');
    } else {
      checkOrder(settings, folder);
      for (const key of ['label', 'position'].filter(
        (each) => folder === top && each in settings,
      )) {
        const message = `"${key}" has no effect, as content/ itself has no entry in the sidebar.`;
        warn(file, lineOf(key), message, 'Remove the key.');
      }
    }
  }
}
