import type { SourcePage } from '../find-pages.js';

/** A folder of `content/`, or a page, which is like a folder with only an index. */
export interface Folder<Page> {
  /** `/a/b`, and `` for the top. */
  path: string;
  page?: Page;
  /** By name. */
  children: Map<string, Folder<Page>>;
}

/** A page stays where its file is, whatever its slug. */
export const getFilePath = ({ path, movedFrom }: SourcePage): string => movedFrom ?? path;

export function toFolderTree<Page extends SourcePage>(pages: Page[]): Folder<Page> {
  const top: Folder<Page> = { path: '', children: new Map() };
  const unmoved = new Set(pages.filter((page) => !page.movedFrom).map(({ path }) => path));
  for (const page of pages) {
    // A generated page may have the address that a written one has left.
    const path = unmoved.has(getFilePath(page)) ? page.path : getFilePath(page);
    let folder = top;
    for (const name of path.split('/').filter(Boolean)) {
      const child = folder.children.get(name) ?? {
        path: `${folder.path}/${name}`,
        children: new Map(),
      };
      folder.children.set(name, child);
      folder = child;
    }
    folder.page = page;
  }
  return top;
}
