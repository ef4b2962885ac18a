import type { NavNode, PageLink } from './types.js';

export interface ListedPage {
  key: string;
  link: PageLink;
}

/** The site's own pages in reading order, where a page's neighbours are its previous and next. */
export function listPages(nodes: NavNode[]): ListedPage[] {
  const pages: ListedPage[] = [];

  function visit({ kind, pathname, title, href, children }: NavNode, group?: string): void {
    if (pathname !== undefined && href !== undefined) {
      pages.push({ key: pathname, link: { title, ...(group && { group }), href } });
    }
    children?.forEach((child) => visit(child, kind === 'group' ? title : (group ?? title)));
  }

  nodes.forEach((node) => visit(node));
  return pages;
}
