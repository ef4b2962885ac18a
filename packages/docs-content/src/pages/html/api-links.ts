import { decodePath } from '@vitrine/docs-core';
import type { Element } from 'hast';
import { createElement } from './elements.js';

/** Starts a link that names an export: `api:Button.size`. */
export const API_SCHEME = 'api:';

export const isApiLink = (url: string): boolean => url.startsWith(API_SCHEME);

/** `[](api:Button)` and `<api:Button>` have no text of their own, so they show the name as code. */
export function nameApiLink(link: Element): void {
  const { href } = link.properties;
  if (typeof href !== 'string' || !isApiLink(href)) return;
  const url = decodePath(href);
  const [first, second] = link.children;
  if (second || (first && (first.type !== 'text' || first.value !== url))) return;
  // Whatever has a slash before its `#` is a package.
  const value = url.slice(API_SCHEME.length).replace(/^([^#]*[/-][^#]*)#/, '');
  link.children = [createElement('code', {}, undefined, [{ type: 'text', value }])];
}
