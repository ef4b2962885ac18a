import { escapeHtml } from '@vitrine/docs-core';
import type { ListedPage } from './listing.js';

export function writeSitemap(pages: ListedPage[], origin: string): string {
  const entries = pages.map(({ href, listing }) => {
    const alternates = Object.entries(listing.alternates).map(
      ([code, other]) =>
        `<xhtml:link rel="alternate" hreflang="${code}" href="${escapeHtml(origin + other)}"/>`,
    );
    return `<url><loc>${escapeHtml(origin + href)}</loc>${alternates.join('')}</url>\n`;
  });
  return (
    '<?xml version="1.0" encoding="UTF-8"?>\n' +
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">\n' +
    `${entries.join('')}</urlset>\n`
  );
}

/** Nothing is disallowed: a crawler has to load a page to see its `noindex`. */
export function writeRobots(sitemapUrl: string | undefined): string {
  return `User-agent: *\nAllow: /\n${sitemapUrl ? `\nSitemap: ${sitemapUrl}\n` : ''}`;
}
