import type { PageModel } from '@vitrine/docs-core';
import type { Metadata } from 'next';
import type { Edition } from '../project/site-data.js';

/** Open Graph wants a territory: `zh` is `zh_CN`. */
function toLocale(code: string): string {
  const { language, region } = new Intl.Locale(code).maximize();
  return region ? `${language}_${region}` : language;
}

export function getMetadata(page: PageModel, { site, favicon }: Edition): Metadata {
  const description = page.description ?? site.description;
  const common = {
    title: page.title === site.title ? site.title : `${page.title} – ${site.title}`,
    description,
    icons: favicon,
  };
  if (!page.listing) return { ...common, robots: { index: false } };

  const { url = '', socialImage } = site;
  const { canonicalHref, alternates, markdownUrl, cardUrl } = page.listing;
  // Crawlers take only absolute URLs in these tags.
  const canonical = url ? url + canonicalHref : undefined;
  const languages = Object.entries(url ? alternates : {}).map(([code, href]) => [code, url + href]);
  const card = cardUrl && { url: url + cardUrl, width: 1200, height: 630, alt: page.title };
  const image = card || (url && socialImage ? new URL(socialImage, url).href : undefined);
  return {
    ...common,
    ...(site.isOtherVersion && { robots: { index: false, follow: true } }),
    alternates: {
      canonical,
      languages: Object.fromEntries(languages),
      types: { 'text/markdown': url + markdownUrl },
    },
    openGraph: {
      type: page.path === '/' ? 'website' : 'article',
      title: page.title,
      description,
      siteName: site.title,
      url: canonical,
      locale: toLocale(page.contentLanguage),
      images: image,
    },
    twitter: { card: image ? 'summary_large_image' : 'summary' },
  };
}
