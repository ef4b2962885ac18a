import type { Diagnostic } from '../../base/diagnostics/diagnostic.js';
import type { Inspection } from '../../compile-site.js';
import { getFile, locateUrl } from '../../site/load-page.js';
import { createDestinations } from './destinations.js';
import { explainAnchor, explainMissing } from './explain-link.js';

/** For each page's path, the paths of the pages that it links to in any language. */
export type LinkGraph = Map<string, Set<string>>;

/** Follows every link as a reader of each language would. */
export function checkLinks(inspection: Inspection): { findings: Diagnostic[]; graph: LinkGraph } {
  const follow = createDestinations(inspection);
  const sources = new Map(inspection.content.pages.map((page) => [page.path, page]));
  const findings = new Map<string, Diagnostic>();
  const working = new Set<string>();
  const graph: LinkGraph = new Map();

  for (const page of inspection.site.pages) {
    const source = sources.get(page.path);
    if (!source) continue;
    const { file: pageFile, parsed, links } = getFile(source, page.language);
    const linked = graph.get(page.path) ?? new Set();
    graph.set(page.path, linked);

    for (const use of parsed.links) {
      const { url, file, line } = locateUrl(use, pageFile);
      const href = links.get(use.url)?.(page.language) ?? url;
      const destination = follow(href, page);
      if (destination.type === 'page') linked.add(destination.page.path);

      // A link that is broken in several languages is one mistake.
      const key = `${pageFile}:${file}:${line}:${url}`;
      if (findings.has(key)) continue;
      if (
        destination.type === 'other' ||
        (destination.type === 'page' && destination.anchors.has(destination.hash))
      ) {
        working.add(key);
        continue;
      }
      const explanation =
        destination.type === 'page'
          ? explainAnchor(url, destination, working.has(key))
          : explainMissing(inspection, { url, href, file }, working.has(key));
      findings.set(key, { severity: 'error', file, line, ...explanation });
    }
  }
  return { findings: [...findings.values()], graph };
}
