import { encodePath, getHref, type PageModel } from '@vitrine/docs-core';
import type { Metadata } from 'next';
import type { Edition } from './site-data.js';

export function getMetadata(page: PageModel, { site, favicon }: Edition): Metadata {
  const listed = page.kind === 'page' || page.kind === 'special';
  const translations = page.kind === 'page' && site.languages.length > 1 ? site.languages : [];
  return {
    title: page.title === site.title ? site.title : `${page.title} – ${site.title}`,
    description: page.description ?? site.description,
    icons: favicon,
    ...(!listed && { robots: { index: false } }),
    ...(listed &&
      site.url && {
        alternates: {
          canonical: site.url + page.href,
          languages: Object.fromEntries(
            translations.map(({ code }) => [
              code,
              site.url + getHref(encodePath(page.path), code, site.routes),
            ]),
          ),
        },
      }),
  };
}
