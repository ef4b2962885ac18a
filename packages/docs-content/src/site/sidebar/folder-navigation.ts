import { deriveTitle, encodePath, getKey, type NavEntry } from '@vitrine/docs-core';
import type { Translate } from '@vitrine/docs-i18n/translator';
import type { Reference } from '../../reference/reference.js';
import { localize } from '../languages.js';
import { getFile, type LoadedPage } from '../load-page.js';
import type { FolderSettings } from './folder-settings.js';
import { getFilePath, toFolderTree, type Folder as FolderOf } from './folder-tree.js';
import { groupReference } from './reference-groups.js';

type Folder = FolderOf<LoadedPage>;

interface Sidebar {
  language: string;
  languages: string[];
  siteTitle: string;
  t: Translate;
  references: Reference[];
  folders: Map<string, FolderSettings>;
  /** The translation `pages.{pathname}`, if there is one. */
  translate(pathname: string): string | undefined;
}

const naturalOrder = new Intl.Collator('en', { numeric: true });

const frontMatterOf = (page: LoadedPage | undefined) => page?.files[0].parsed.frontMatter;
const exportOf = (page: LoadedPage | undefined) =>
  page?.api?.kind === 'index' || page?.api?.kind === 'changes' ? undefined : page?.api;

/** The navigation of a site that configures none. It has the same shape in every language. */
export function getFolderNavigation(pages: LoadedPage[], sidebar: Sidebar): NavEntry[] {
  const { language, languages, siteTitle, folders, translate, references, t } = sidebar;
  const keys = new Set(pages.map(({ key }) => key));
  const labelOf = ({ path }: Folder, code = language) =>
    localize(folders.get(path)?.label, code, languages);

  function nameOf(page: LoadedPage, code: string): string | undefined {
    const { frontMatter, title } = getFile(page, code).parsed;
    return frontMatter.sidebar_label || title;
  }

  function toPageEntry(page: LoadedPage, label?: string): NavEntry {
    const title = label ?? nameOf(page, language) ?? (deriveTitle(getFilePath(page)) || siteTitle);
    return { pathname: encodePath(page.path.slice(0, -1) || '/'), title };
  }

  /**
   * An index page that is named like its folder is the group itself. One called "Overview" would make
   * a poor name for the group, and is its first entry.
   */
  function isItsPage(folder: Folder): folder is Folder & { page: LoadedPage } {
    const { page, path, children } = folder;
    if (!page) return false;
    if (children.size === 0 || page.api) return true;
    const { language: first } = page.files[0];
    const names = [deriveTitle(path), labelOf(folder, first)];
    return names.some(
      (name) => name !== undefined && simplify(name) === simplify(nameOf(page, first) ?? ''),
    );
  }

  function positionOf(folder: Folder): number | undefined {
    const own = isItsPage(folder) ? frontMatterOf(folder.page)?.sidebar_position : undefined;
    return folders.get(folder.path)?.position ?? own;
  }

  /** An index with no place of its own, then those in `order`, those with a position, and the rest by name. */
  function listEntries({ page, path, children }: Folder): NavEntry[] {
    const order = new Map(folders.get(path)?.order?.map((name, index) => [name, index]));
    function rank(name: string, position: number | undefined, otherwise: number) {
      const index = order.get(name);
      if (index !== undefined) return { tier: 1, place: index };
      return position === undefined ? { tier: otherwise, place: 0 } : { tier: 2, place: position };
    }
    const items = [...children].map(([name, child]) => ({
      name,
      ...rank(name, positionOf(child), isReference(child) ? 4 : 3),
      entry: toEntry(child),
      subject: child.children.size === 0 ? exportOf(child.page) : undefined,
    }));
    if (page) {
      const position = frontMatterOf(page)?.sidebar_position;
      items.push({
        name: '',
        ...rank('index', position, 0),
        entry: toPageEntry(page),
        subject: undefined,
      });
    }
    items.sort(
      (a, b) => a.tier - b.tier || a.place - b.place || naturalOrder.compare(a.name, b.name),
    );
    // An export that the folder's `order` names keeps that place.
    const exports = new Map(
      items.flatMap(({ tier, subject, entry }) =>
        tier === 4 && subject ? [[subject, entry]] : [],
      ),
    );
    const others = items.filter(({ subject }) => !subject || !exports.has(subject));
    return [...others.map(({ entry }) => entry), ...groupReference(exports, references, t)];
  }

  function toEntry(folder: Folder): NavEntry {
    const { path, children } = folder;
    if (isItsPage(folder)) {
      const below = children.size > 0 && { children: listEntries({ path, children }) };
      return { ...toPageEntry(folder.page, labelOf(folder)), ...below };
    }
    const pathname = encodePath(path);
    const title = labelOf(folder) ?? deriveTitle(path);
    const entries = listEntries(folder);
    // With that pathname, the group would be a page that is hidden, or that a slug has brought there.
    return keys.has(getKey(path))
      ? { title: translate(pathname) ?? translate(getKey(path)) ?? title, children: entries }
      : { pathname, title, children: entries };
  }

  return listEntries(toFolderTree(pages.filter((page) => !frontMatterOf(page)?.sidebar_hidden)));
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
