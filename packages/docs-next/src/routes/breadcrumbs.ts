import { findActivePage, getKey, type PageModel, type SiteModel } from '@vitrine/docs-core';

/** A page's place in the site as JSON-LD that is safe inside `<script>`, which search engines show. */
export function getBreadcrumbs(page: PageModel, site: SiteModel): string | undefined {
  if (!site.url || page.listing?.canonicalHref !== page.href) return undefined;
  const { activePageParents } = findActivePage(page.navigation, getKey(page.path));
  const steps = [
    { title: site.title, href: site.homeHref },
    ...activePageParents.toReversed(),
    { title: page.title, href: page.href },
  ]
    // Every step needs an address of its own, which a group that leads to its first page may lack.
    .filter(
      ({ href }, index, all) => href && index === all.findLastIndex((each) => each.href === href),
    );
  if (steps.length < 2) return undefined;
  return JSON.stringify({
    '@context': 'https://schema.org',
    '@type': 'BreadcrumbList',
    itemListElement: steps.map(({ title, href = '' }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name: title,
      item: new URL(href, site.url).href,
    })),
  }).replaceAll('<', '\\u003c');
}
