import type { PageModel } from '@vitrine/docs-core';

export interface Anchors {
  /** Every id that a link can lead to. */
  ids: Set<string>;
  has(hash: string): boolean;
}

/** The ids in a page's blocks, at any depth: demos, and the sections and rows of a reference. */
function collectIds(value: unknown, ids: Set<string>, demos: Set<string>): void {
  if (typeof value !== 'object' || value === null) return;
  const { type, id } = value as { type?: unknown; id?: unknown };
  // A component's props are the author's data.
  if (type === 'component') return;
  if (typeof id === 'string') ids.add(id);
  if (type === 'playground') return;
  if (typeof id === 'string' && type === 'demo') demos.add(id);
  for (const child of Object.values(value)) collectIds(child, ids, demos);
}

/** `written` are the ids in the page's Markdown, which its model holds only as HTML. */
export function getAnchors(page: PageModel, written: string[]): Anchors {
  const ids = new Set([page.titleId, ...written]);
  const demos = new Set<string>();
  collectIds([page.toc, page.body], ids, demos);
  // A "What changed" page is HTML alone, all of it ours.
  for (const block of page.api === 'changes' ? page.body : []) {
    const html = block.type === 'html' ? block.html : '';
    for (const [, id = ''] of html.matchAll(/<\w+ id="([^"]+)"/g)) ids.add(id);
  }

  function isDemoSource(hash: string): boolean {
    const stem = /^(.+)\.(js|tsx)$/.exec(hash)?.[1];
    if (stem === undefined) return false;
    return demos.has(stem) || demos.has(stem.replace(/^(tailwind|css|system)-/, ''));
  }
  // A browser takes an empty hash, and "top", for the top of any page.
  return { ids, has: (hash) => /^(top)?$/i.test(hash) || ids.has(hash) || isDemoSource(hash) };
}
