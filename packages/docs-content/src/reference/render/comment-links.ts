import { escapeHtml } from '@vitrine/docs-core';
import { toText, writeMarkdown } from '../../base/write-markdown.js';
import { SITE_LINK } from '../reference.js';

/**
 * Where a link in a comment leads, if not where it says. `title` takes the place of a link's text
 * that only repeats its URL.
 */
export type Relink = (url: string) => { url: string; title?: string } | undefined;

/** A path from the root is a page of this site. */
export const toOwnLink: Relink = (url) =>
  url.startsWith(SITE_LINK) ? { url: url.slice(SITE_LINK.length) } : undefined;

/** Escapes and code come first, so that a link inside them is left alone. */
const MARKDOWN_LINK = /\\.|(`+)[^]*?\1|<(https?:[^\s>]+)>|(?<=\]\(<?|\]: <?)(?!<)(?:\\.|[^\s)>])+/g;
const HTML_LINK = /<a href="([^"]*)"([^>]*)>([^<]*)/g;

export function relinkMarkdown(markdown: string, relink: Relink): string {
  return markdown.replace(MARKDOWN_LINK, (all, _ticks, bare?: string) => {
    const link = relink(bare ?? all);
    if (!link || !bare) return link?.url ?? all;
    const children = [toText(link.title ?? bare)];
    return writeMarkdown([{ type: 'link', url: link.url, children }]).trimEnd();
  });
}

export function relinkHtml(html: string, relink: Relink): string {
  return html.replace(HTML_LINK, (all, url: string, rest: string, text: string) => {
    const link = relink(url);
    if (!link) return all;
    return `<a href="${link.url}"${rest}>${link.title && text === url ? escapeHtml(link.title) : text}`;
  });
}
