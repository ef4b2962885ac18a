import { getKey, type RouteRules } from '@vitrine/docs-core';
import type { Report } from '../../base/diagnostics/diagnostic.js';
import type { StoryPage } from '../../demos/stories/list-pages.js';
import { getPageKind, refusePath, type SourcePage } from '../find-pages.js';

/** A route's file is its first file of stories. A page that an author has written at its path takes its place. */
export function listStoryRoutes(
  pages: StoryPage[],
  written: SourcePage[],
  { root, rules, report }: { root: string; rules: RouteRules; report: Report },
): SourcePage[] {
  const taken = new Set(written.map(({ key }) => key.toLowerCase()));
  return pages.flatMap(({ path, files: [file] }): SourcePage[] => {
    const key = getKey(path);
    if (taken.has(key.toLowerCase())) return [];
    const refusal = refusePath(root, path, rules);
    if (!refusal) {
      const language = rules.languages[0] ?? 'en';
      return [{ path, key, kind: getPageKind(path, rules), files: [{ file, language }] }];
    }
    const hint = 'Give the stories another title, or set "stories.path" in the config.';
    report({ code: 'page-path', severity: 'error', file, message: refusal.message, hint });
    return [];
  });
}
