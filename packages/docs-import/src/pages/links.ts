import type { Definition, Html, Image, Link } from 'mdast';
import { endOf, startOf, type Draft } from './draft.js';
import { escapeText, escapeUrl } from './markdown.js';
import { rewriteUrl } from './urls.js';

const DESTINATION = /^(\]\(\s*|\]:\s*)(<[^>\n]*>|(?:\\.|\([^\s()]*\)|[^\s()\\])+)/;

export function rewriteLink(draft: Draft, node: Link | Image | Definition, isImage: boolean): void {
  const [start, end] = [startOf(node), endOf(node)];
  const url = rewriteUrl(draft, start, node.url, isImage);
  if (url === undefined) {
    draft.edits.push({ start, end, text: node.type === 'image' ? escapeText(node.alt ?? '') : '' });
  } else if (url !== node.url) {
    const written = draft.text.slice(start, end);
    const label = 'children' in node ? node.children.at(-1) : undefined;
    const at = written.indexOf(
      node.type === 'definition' ? ']:' : '](',
      label ? endOf(label) - start : 0,
    );
    const [whole, lead = ''] = DESTINATION.exec(written.slice(at)) ?? [];
    if (whole)
      draft.edits.push({
        start: start + at + lead.length,
        end: start + at + whole.length,
        text: escapeUrl(url),
      });
  }
}

/** The attributes of an HTML element that hold a URL, each with whether the file has to exist. */
export function listUrlAttributes(tag: string): [name: string, isImage: boolean][] {
  if (tag === 'a' || tag === 'iframe') return [[tag === 'a' ? 'href' : 'src', false]];
  return /^(img|source|video|audio|track)$/.test(tag)
    ? [
        ['src', true],
        ['poster', true],
        ['srcSet', true],
      ]
    : [];
}

/** Rewrites one URL, or each of a `srcset`. */
export function rewriteAttribute(
  draft: Draft,
  offset: number,
  name: string,
  value: string,
  isImage: boolean,
): string | undefined {
  if (name !== 'srcSet' || value.startsWith('data:'))
    return rewriteUrl(draft, offset, value, isImage);
  const parts = value.split(/,\s+/).map((part) => part.trim().split(/\s+/));
  const urls = parts.map(([url = '']) => rewriteUrl(draft, offset, url, true));
  return urls.includes(undefined)
    ? undefined
    : parts.map(([, ...size], index) => [urls[index], ...size].join(' ')).join(', ');
}

export function rewriteHtml(draft: Draft, node: Html): void {
  const html = draft.text.slice(startOf(node), endOf(node));
  for (const { 0: tag, 1: tagName, index } of html.matchAll(/<!--[^]*?-->|<([a-z]+)\s[^<>]*>/g)) {
    for (const [name, isImage] of listUrlAttributes(tagName ?? '')) {
      const match = new RegExp(`\\s${name}=(["'])(.*?)\\1`, 'i').exec(tag);
      if (!match) continue;
      const start = startOf(node) + index + match.index;
      const url = rewriteAttribute(draft, start, name, match[2] ?? '', isImage);
      const text =
        url === undefined ? '' : ` ${name.toLowerCase()}="${url.replaceAll('"', '%22')}"`;
      if (url !== match[2]) draft.edits.push({ start, end: start + match[0].length, text });
    }
  }
}
