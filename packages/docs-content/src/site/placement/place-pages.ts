import { isDeepStrictEqual } from 'node:util';
import type { Language, RouteRules } from '@vitrine/docs-core';
import type { Config } from '../../base/config-types.js';
import type { Report } from '../../base/diagnostics/diagnostic.js';
import { memoize } from '../../base/memoize.js';
import { checkTranslations, findPages, type SourcePage } from '../find-pages.js';
import { getLanguages } from '../languages.js';
import { applySlugs } from './apply-slugs.js';
import { checkKeys } from './check-keys.js';
import { readPlacement, type Placement } from './read-placement.js';

export interface PlacedPages {
  languages: Language[];
  rules: RouteRules;
  /** At their final addresses. */
  routes: SourcePage[];
  /** What a build leaves out: each draft, and each other page with only those of its translations that are drafts. */
  drafts: SourcePage[];
  placementOf(file: string): Placement;
  /** Whether a file's front matter still says of its page's place what it did. */
  isUnmoved(file: string): boolean;
}

interface Site {
  root: string;
  config: Config;
  showsDrafts: boolean;
  report: Report;
}

function getRules(
  { basePath, specialPaths, playgroundPath }: Config,
  languages: Language[],
): RouteRules {
  return { basePath, languages: languages.map(({ code }) => code), specialPaths, playgroundPath };
}

/** Gives the files of `content/` their routes, by their names and their front matter. */
export function placePages(
  files: string[],
  { root, config, showsDrafts, report }: Site,
): PlacedPages {
  const rules = getRules(config, getLanguages(config, files));
  const placementOf = memoize((file) => readPlacement(root, file));
  const site = { root, rules, placementOf, report };
  const isDraft = ({ file }: { file: string }) => placementOf(file).draft === true;
  const routes: SourcePage[] = [];
  const drafts: SourcePage[] = [];

  for (const page of applySlugs(findPages(root, files, rules, report), site)) {
    checkTranslations(page, rules.languages[0] ?? 'en', report);
    checkKeys(page, config.nav !== undefined, site);
    const [original, ...translations] = page.files;
    const [unfinished, ...others] = isDraft(original) ? page.files : translations.filter(isDraft);
    if (unfinished) drafts.push({ ...page, files: [unfinished, ...others] });
    if (showsDrafts || !unfinished) routes.push(page);
    else if (unfinished !== original) {
      routes.push({ ...page, files: [original, ...translations.filter((each) => !isDraft(each))] });
    }
  }

  if (routes.length === 0 && drafts[0]) {
    const [{ file }] = drafts[0].files;
    report({
      code: 'page-path',
      severity: 'error',
      file,
      line: placementOf(file).lines.draft,
      message: 'The site has no pages but drafts.',
      hint: 'Remove "draft: true" from one of them.',
    });
  }
  const isUnmoved = (file: string) =>
    isDeepStrictEqual(readPlacement(root, file), placementOf(file));
  // A language that has only drafts is not published either.
  const hidden = new Set(
    showsDrafts ? [] : drafts.flatMap((page) => page.files.map(({ file }) => file)),
  );
  const languages = getLanguages(
    config,
    files.filter((file) => !hidden.has(file)),
  );
  return { languages, rules: getRules(config, languages), routes, drafts, placementOf, isUnmoved };
}
