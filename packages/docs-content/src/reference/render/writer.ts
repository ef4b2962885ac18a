import { encodePath, escapeHtml, type ApiTypePart, type Plan } from '@vitrine/docs-core';
import type { Translate } from '@vitrine/docs-i18n/translator';
import { joinHtmlLines } from '../../base/join-lines.js';
import type { SiteUrls } from '../../base/site-urls.js';
import { SITE_LINK, type Comment } from '../reference.js';

export function code(text: string): string {
  return `<code>${escapeHtml(text)}</code>`;
}

/** Writes the pieces of a reference in one language. */
export interface Writer {
  t: Translate;
  /** The attribute for text that comes from the library's comments, when the page's language is another. */
  lang: string;
  /** The URL of a decoded path. */
  href(path: string): string;
  parts(parts: ApiTypePart[]): ApiTypePart[];
  markdown(comment: Comment): string;
  html(comment: Comment): string;
  /** A message as HTML, with parameters that are HTML already. */
  message(key: string, params?: Record<string, string>): string;
  heading(depth: number, id: string, html: string): string;
  badge(plan: Plan | undefined): string;
  /** The same as plain text: ` (Pro)`. */
  badgeText(plan: Plan | undefined): string;
}

const MARKDOWN_LINK = new RegExp(`(?<=\\]\\(<?|\\]: <?)${SITE_LINK}([^\\s)>]*)`, 'g');
const HTML_LINK = new RegExp(`(?<=<a href=")${SITE_LINK}([^"]*)`, 'g');

export function createWriter(language: string, t: Translate, urls: SiteUrls): Writer {
  const resolved = new Map<string, string>();
  function resolve(url: string): string {
    const href = resolved.get(url) ?? urls.resolve(url)(language);
    resolved.set(url, href);
    return href;
  }
  const href = (path: string): string => resolve(encodePath(path));
  const label = (key: string): string => escapeHtml(t(key));
  return {
    t,
    lang: /^en(-|$)/i.test(language) ? '' : ' lang="en"',
    href,
    parts: (parts) => parts.map((part) => (part.href ? { ...part, href: href(part.href) } : part)),
    markdown: ({ markdown }) => markdown.replace(MARKDOWN_LINK, (_, url: string) => resolve(url)),
    html: ({ html }) => joinHtmlLines(html).replace(HTML_LINK, (_, url: string) => resolve(url)),
    message: (key, params = {}) =>
      label(key).replace(/\{\{\s*(\w+)\s*\}\}/g, (all, name: string) => params[name] ?? all),
    heading: (depth, id, html) =>
      `<h${depth} id="${escapeHtml(id)}">${html}<a class="vt-anchor" href="#${escapeHtml(id)}" aria-label="${label('page.headingLink')}"></a></h${depth}>`,
    badgeText: (plan) => (plan ? ` (${t(`badge.${plan}`)})` : ''),
    badge(plan) {
      if (!plan) return '';
      const description = label(`badge.${plan}Description`);
      return ` <span class="vt-badge" data-badge="${plan}" role="img" aria-label="${description}" title="${description}">${label(`badge.${plan}`)}</span>`;
    },
  };
}
