import { decodePath } from '@vitrine/docs-core';
import type { ConfigProblem, Diagnostic } from '../../base/diagnostics/diagnostic.js';
import type { Inspection } from '../../compile-site.js';
import { listGeneratedLinks } from '../../outputs/crawlers/twin.js';
import { createDestinations } from './destinations.js';

/**
 * Follows the links that the reference puts in twins, and so in their pages. A twin's other links are
 * the author's, which are followed with their file and line.
 */
export async function checkTwins(
  inspection: Inspection,
  isWanted: (path: string) => boolean,
): Promise<Diagnostic[]> {
  const { config, content, editions, pages } = inspection;
  const follow = createDestinations(inspection);
  const translators = new Map(editions.map(({ language, t }) => [language, t]));
  /** By target, without its language: a comment that many pages show is one mistake. */
  const dead = new Map<string, { isAnchor: boolean; paths: Set<string> }>();

  for (const page of pages.filter(({ model }) => isWanted(model.path))) {
    const { model } = page;
    const t = translators.get(model.language);
    const start = `${content.rules.basePath}/${model.language}/`;
    for (const href of t ? listGeneratedLinks(page, t) : []) {
      const destination = follow(href, model);
      if (destination.type === 'other') continue;
      if (destination.type === 'page' && destination.anchors.has(destination.hash)) continue;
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
