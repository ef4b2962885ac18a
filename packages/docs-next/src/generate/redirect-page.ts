import { escapeHtml, splitUrl } from '@vitrine/docs-core';
import { toScriptLiteral } from './script-literal.js';

/** A redirect that needs nothing of the host. With scripts on, it keeps the query and the hash. */
export function getRedirectPage(to: string, joinsHash = false, origin?: string): string {
  const url = escapeHtml(to);
  const { pathname, query } = splitUrl(origin ? new URL(to, origin).href : to);
  const script =
    `const to=new URL(${toScriptLiteral(to)},location);` +
    (joinsHash ? 'to.hash+=location.hash.replace("#","-");' : '') +
    'to.search||=location.search;to.hash||=location.hash;location.replace(to)';
  return (
    '<!doctype html><meta charset="utf-8"><meta name="color-scheme" content="light dark">' +
    // Not `noindex`, which would pass nothing on to the target.
    `<link rel="canonical" href="${escapeHtml(pathname + query)}">` +
    `<link rel="icon" href="data:,"><title>${url}</title>` +
    `<script>${script}</script><noscript><meta http-equiv="refresh" content="0;url=${url}"></noscript>` +
    `<a href="${url}">${url}</a>\n`
  );
}
