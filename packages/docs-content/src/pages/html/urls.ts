import type { Element, Parents, Properties } from 'hast';
import type { UrlUse } from '../parsed-page.js';
import { lineOf } from '../problems.js';

type UrlKind = 'link' | 'image';

const URL_PROPERTIES = new Map<string, [kind: UrlKind, ...names: string[]]>([
  ['a', ['link', 'href']],
  ['area', ['link', 'href']],
  ['iframe', ['link', 'src']],
  ['img', ['image', 'src', 'srcSet']],
  ['source', ['image', 'src', 'srcSet']],
  ['video', ['image', 'src', 'poster']],
  ['audio', ['image', 'src']],
  ['track', ['image', 'src']],
]);

/** A candidate of a `srcset`: its URL, then its size. */
const CANDIDATE = /([^\s,](?:\S*[^\s,])?)(\s[^,]*|,|$)/g;

/** The properties of an element that hold URLs, with each URL replaced. */
export function mapUrls(
  tag: string,
  properties: Properties,
  replace: (url: string, kind: UrlKind, property: string) => string,
): Record<string, string> {
  const [kind, ...names] = URL_PROPERTIES.get(tag) ?? [];
  const result: Record<string, string> = {};
  for (const name of names) {
    const value = properties[name];
    if (!kind || !value) continue;
    const text = (Array.isArray(value) ? value.join(', ') : String(value)).trim();
    result[name] =
      name === 'srcSet'
        ? text.replace(CANDIDATE, (_, url: string, size: string) => replace(url, kind, name) + size)
        : replace(text, kind, name);
  }
  return result;
}

/** Lists the URLs that the author wrote, and flags the elements that have them. */
export function collectUrls(root: Parents): { links: UrlUse[]; images: UrlUse[] } {
  const found: Record<UrlKind, UrlUse[]> = { link: [], image: [] };

  function walk(parent: Parents, parentLine: number) {
    for (const node of parent.children) {
      if (node.type !== 'element' || isFootnoteLink(node)) continue;
      const line = lineOf(node, parentLine);
      mapUrls(node.tagName, node.properties, (url, kind) => {
        found[kind].push({ url, line });
        node.data = { ...node.data, hasUrls: true };
        return url;
      });
      walk(node, line);
    }
  }

  walk(root, 1);
  return { links: found.link, images: found.image };
}

function isFootnoteLink({ properties }: Element): boolean {
  return 'dataFootnoteRef' in properties || 'dataFootnoteBackref' in properties;
}
