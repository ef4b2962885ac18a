import type { SiteModel } from '@vitrine/docs-core';
import type { Config } from '../../base/config-types.js';
import type { ConfigProblem, Diagnostic, KeyPath } from '../../base/diagnostics/diagnostic.js';
import type { Inspection } from '../../compile-site.js';
import { createDestinations } from './destinations.js';
import { explainAnchor, explainMissing } from './explain-link.js';

/** The links of the app bar, the announcement and the footer: as written, or as compiled, in one order. */
export function listSiteLinks({
  links = [],
  announcement,
  footerLinks = [],
}: Config | SiteModel): { at: KeyPath; href: string }[] {
  return [
    ...links.map(({ href }, index) => ({ at: ['links', index, 'href'], href })),
    ...(announcement?.href ? [{ at: ['announcement', 'href'], href: announcement.href }] : []),
    ...footerLinks.flatMap((column, index) =>
      column.links.map(({ href }, row) => ({
        at: ['footerLinks', index, 'links', row, 'href'],
        href,
      })),
    ),
  ];
}

/** Follows each of them in every language. One that is broken in several is one mistake. */
export function checkSiteLinks(inspection: Inspection): Promise<Diagnostic[]> {
  const follow = createDestinations(inspection);
  const editions = inspection.site.sites.map(listSiteLinks);
  const problems = listSiteLinks(inspection.config).flatMap(
    ({ at, href: url }, index): ConfigProblem[] => {
      for (const [edition, links] of editions.entries()) {
        const href = links[index]?.href ?? url;
        const destination = follow(href);
        if (destination.type === 'missing') {
          const link = { url, href, file: 'content/index.md' };
          return [{ at, ...explainMissing(inspection, link, edition > 0) }];
        }
        if (destination.type === 'page' && !destination.anchors.has(destination.hash)) {
          return [{ at, ...explainAnchor(url, destination, edition > 0) }];
        }
      }
      return [];
    },
  );
  return inspection.locateProblems(problems);
}
