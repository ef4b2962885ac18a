import { isOutsideUrl } from '@vitrine/docs-core';
import type { Element, Parents, Properties } from 'hast';
import type { UrlUse } from '../parsed-page.js';
import { lineOf, type Problems } from '../problems.js';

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

/**
 * Lists the URLs that the author wrote, and flags the elements that have them. One in an included file
 * is replaced by a key, as the same path can mean something else in the page itself.
 */
export function collectUrls(
  trees: Parents[],
  { locate }: Problems,
): { links: UrlUse[]; images: UrlUse[] } {
  const found: Record<UrlKind, UrlUse[]> = { link: [], image: [] };

  function walk(parent: Parents, parentLine: number) {
    for (const node of parent.children) {
      if (node.type !== 'element' || isFootnoteLink(node)) continue;
      const line = lineOf(node, parentLine);
      const urls = mapUrls(node.tagName, node.properties, (written, kind) => {
        const { file, line: own } = locate(line);
        const url = file && !isOutsideUrl(written) ? `${line}|${written}` : written;
        found[kind].push({ url, line: own, ...(file && { included: { file, url: written } }) });
        node.data = { ...node.data, hasUrls: true };
        return url;
      });
      if (node.data?.hasUrls && locate(line).file) Object.assign(node.properties, urls);
      walk(node, line);
    }
  }

  for (const tree of trees) walk(tree, 1);
  return { links: found.link, images: found.image };
}

function isFootnoteLink({ properties }: Element): boolean {
  return 'dataFootnoteRef' in properties || 'dataFootnoteBackref' in properties;
}
