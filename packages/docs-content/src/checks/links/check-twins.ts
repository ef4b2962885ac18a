import { decodePath } from '@vitrine/docs-core';
import type { ConfigProblem, Diagnostic } from '../../base/diagnostics/diagnostic.js';
import type { Inspection } from '../../compile-site.js';
import { createDestinations } from './destinations.js';
import { listGeneratedLinks } from './generated-links.js';

/**
 * Follows the links that the reference puts in twins, and so in their pages. A twin's other links are
 * the author's, which are followed with their file and line.
 */
export function checkTwins(
  inspection: Inspection,
  isWanted: (path: string) => boolean,
): Promise<Diagnostic[]> {
  const { config, content, pages } = inspection;
  const follow = createDestinations(inspection);
  /** Thousands of rows link to the same few types. */
  const working = new Set<string>();
  /** By target, without its language: a comment that many pages show is one mistake. */
  const dead = new Map<string, { isAnchor: boolean; paths: Set<string> }>();

  for (const page of pages.filter(({ model }) => isWanted(model.path))) {
    const { model } = page;
    const start = `${content.rules.basePath}/${model.language}/`;
    for (const href of listGeneratedLinks(page)) {
      if (working.has(href)) continue;
      const destination = follow(href, model);
      if (
        destination.type === 'other' ||
        (destination.type === 'page' && destination.anchors.has(destination.hash))
      ) {
        if (!href.startsWith('#')) working.add(href);
        continue;
      }
      const target = decodePath(href.replace(start, `${content.rules.basePath}/`));
      const found = dead.get(target) ?? { isAnchor: destination.type === 'page', paths: new Set() };
      dead.set(target, found);
      found.paths.add(model.path);
    }
  }

  const problems = [...dead].map(([target, { isAnchor, paths }]): ConfigProblem => {
    const [path = ''] = paths;
    const entry = content.api.byPath.get(path)?.[0]?.entry;
    const others = paths.size > 1 ? ` and ${paths.size - 1} more` : '';
    const hasDocsUrl = entry !== undefined && config.api[entry]?.docsUrl !== undefined;
    return {
      code: isAnchor ? 'anchor' : 'link',
      at: entry === undefined ? ['api'] : ['api', entry],
      message: `The link "${target}", in the API reference on ${path}${others}, leads to no ${isAnchor ? 'anchor of that page' : 'page or file'}.`,
      hint:
        isAnchor || hasDocsUrl
          ? 'Correct the library\'s comment, or replace it with "overrides".'
          : 'Correct the library\'s comment, or set "docsUrl" to the site that it was written for.',
    };
  });
  return inspection.locateProblems(problems);
}
