import { isOutsideUrl, parseRoute } from '@vitrine/docs-core';
import type { Diagnostic } from '../../base/diagnostics/diagnostic.js';
import type { Inspection } from '../../compile-site.js';
import type { LinkGraph } from './check-links.js';
import { listSiteLinks } from './check-site-links.js';

/** Finds the pages that no chain of links leads to from the navigation, the app bar or the footer. */
export function checkReach(
  { site, content, editions }: Inspection,
  graph: LinkGraph,
): Diagnostic[] {
  const entrances = [
    ...editions.flatMap(({ readingOrder }) => readingOrder.map(({ link }) => link.href)),
    ...site.sites.flatMap(({ homeHref, products }) => [
      homeHref,
      ...products.map(({ href }) => href),
    ]),
    ...site.sites.flatMap(listSiteLinks).flatMap(({ href }) => (isOutsideUrl(href) ? [] : href)),
  ];
  const reached = new Set([
    ...entrances.map((href) => parseRoute(href, content.rules).path),
    // Playgrounds, special and hidden pages stand outside the docs on purpose, and API pages are generated.
    ...content.pages
      .filter(
        ({ kind, api, files }) =>
          kind !== 'page' || api || files[0].parsed.frontMatter.sidebar_hidden,
      )
      .map(({ path }) => path),
  ]);
  for (const path of reached) for (const next of graph.get(path) ?? []) reached.add(next);

  return content.pages
    .filter(({ path }) => !reached.has(path))
    .map(({ path, files }) => ({
      code: 'unreachable-page',
      severity: 'warning',
      file: files[0].file,
      line: 1,
      message: `Nothing leads a reader to the page ${path}.`,
      hint: 'Add it to "nav" in the config, or link to it from a page that is there.',
    }));
}
