import type { KeptPage, OfflinePage } from './types.js';

/**
 * The offline page in the language of `pathname`, with the pages that are kept: that language's first.
 * The worker's script holds this function's text: it can use nothing else from a module.
 */
export function writeOfflinePage(
  languages: [OfflinePage, ...OfflinePage[]],
  pathname: string,
  kept: KeptPage[],
): string {
  const escape = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const languageOf = (path: string) =>
    languages.findLast(({ root }) => `${path}/`.startsWith(root)) ?? languages[0];
  const page = languageOf(pathname);
  const isForeign = ({ path }: KeptPage) => Number(languageOf(path) !== page);

  const items = kept
    .toSorted((a, b) => isForeign(a) - isForeign(b) || a.path.localeCompare(b.path))
    .map(({ path, title }) => {
      const name = title.endsWith(page.titleSuffix)
        ? title.slice(0, -page.titleSuffix.length)
        : title;
      const lines = [name, decodeURI(path)].map((text) => `<span>${escape(text)}</span>`);
      return `<li><a href="${escape(path)}">${lines.join(' ')}</a></li>`;
    });
  return page.beforeList + items.join('') + page.afterList;
}
