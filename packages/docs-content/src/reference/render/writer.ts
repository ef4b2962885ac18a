import { escapeHtml, isOutsideUrl, type ApiTypePart, type Plan } from '@vitrine/docs-core';
import type { Translate } from '@vitrine/docs-i18n/translator';
import { joinHtmlLines } from '../../base/join-lines.js';
import { memoize } from '../../base/memoize.js';
import type { SiteUrls } from '../../base/site-urls.js';
import { toUrl } from '../paths.js';
import type { Comment } from '../reference.js';
import { colourExamples } from './code.js';
import { relinkHtml, relinkMarkdown, toOwnLink, type Relink } from './comment-links.js';

/** What is shown as badges after a name. */
export interface Marks {
  plan?: Plan;
  since?: string;
}

/** Writes the pieces of a reference in one language. */
export interface Writer {
  t: Translate;
  /** The attribute for text that comes from the library's comments, when the page's language is another. */
  lang: string;
  /** The final URL of an `href` of the model. */
  href(path: string): string;
  /** The same, of one that is encoded already. */
  resolve(url: string): string;
  parts(parts: ApiTypePart[]): ApiTypePart[];
  markdown(comment: Comment): string;
  html(comment: Comment): string;
  /** A message as HTML, with parameters that are HTML already. */
  message(key: string, params?: Record<string, string>): string;
  heading(depth: number, id: string, html: string): string;
  badges(marks: Marks): string;
  /** The same as plain text: ` (Pro)`. */
  badgeText(marks: Marks): string;
}

/** `relink` says where a link in a comment leads. */
export function createWriter(
  language: string,
  t: Translate,
  urls: SiteUrls,
  relink: Relink = toOwnLink,
): Writer {
  const resolve = memoize((url) => (isOutsideUrl(url) ? url : urls.resolve(url)(language)));
  const href = memoize((path) => resolve(toUrl(path)));
  const follow = memoize((url) => {
    const link = relink(url);
    return link && { ...link, url: resolve(link.url) };
  });
  const label = memoize((key) => escapeHtml(t(key)));

  function writePlan(plan: Plan): string {
    const description = label(`badge.${plan}Description`);
    return ` <span class="vt-badge" data-badge="${plan}" role="img" aria-label="${description}" title="${description}">${label(`badge.${plan}`)}</span>`;
  }
  const sayNew = (version: string) => t('api.since', { version });

  return {
    t,
    lang: /^en(-|$)/i.test(language) ? '' : ' lang="en"',
    href,
    resolve,
    parts: (parts) => parts.map((part) => (part.href ? { ...part, href: href(part.href) } : part)),
    markdown: ({ markdown }) => relinkMarkdown(markdown, follow),
    html: ({ html }) => colourExamples(relinkHtml(joinHtmlLines(html), follow)),
    message: (key, params = {}) =>
      label(key).replace(/\{\{\s*(\w+)\s*\}\}/g, (all, name: string) => params[name] ?? all),
    heading: (depth, id, html) =>
      `<h${depth} id="${escapeHtml(id)}">${html}<a class="vt-anchor" href="#${escapeHtml(id)}" aria-label="${label('page.headingLink')}"></a></h${depth}>`,
    badges: ({ plan, since }) =>
      (plan ? writePlan(plan) : '') +
      (since
        ? ` <span class="vt-badge" data-badge="since">${escapeHtml(sayNew(since))}</span>`
        : ''),
    badgeText: ({ plan, since }) =>
      (plan ? ` (${t(`badge.${plan}`)})` : '') + (since ? ` (${sayNew(since)})` : ''),
  };
}
