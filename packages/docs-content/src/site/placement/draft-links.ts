import { parseRoute, type RouteRules } from '@vitrine/docs-core';
import type { Report } from '../../base/diagnostics/diagnostic.js';
import type { SourcePage } from '../find-pages.js';

export interface DraftLinks {
  /** The draft that a link names, by its file or by one of some URLs. It is reported, unless it is in a draft. */
  check(
    written: string,
    target: { file: string; urls: string[] },
    origin: { file: string; line: number; page?: string },
  ): SourcePage | undefined;
}

interface Site {
  drafts: SourcePage[];
  pages: SourcePage[];
  rules: RouteRules;
  report: Report;
}

const fold = (file: string) => file.normalize().toLowerCase();

export function createDraftLinks({ drafts, pages, rules, report }: Site): DraftLinks {
  const byFile = new Map(
    drafts.flatMap((page) => page.files.map(({ file }) => [fold(file), page] as const)),
  );
  const byPath = new Map(
    drafts.flatMap((page) =>
      [page.movedFrom ?? page.path, page.path].map((path) => [path, page] as const),
    ),
  );
  // Where only a translation is a draft, the address still has the original.
  for (const { path, movedFrom = path, files } of pages) {
    if (byFile.has(fold(files[0].file))) continue;
    byPath.delete(path);
    byPath.delete(movedFrom);
  }

  return {
    check(written, { file, urls }, origin) {
      if (drafts.length === 0) return undefined;
      const draft =
        byFile.get(fold(file)) ??
        urls.map((url) => byPath.get(parseRoute(url, rules).path)).find(Boolean);
      if (draft && !byFile.has(fold(origin.page ?? origin.file))) {
        report({
          code: 'link',
          severity: 'warning',
          file: origin.file,
          line: origin.line,
          message: `The link "${written}" leads to a draft, which a build leaves out.`,
          hint: `Remove the link, or "draft: true" from ${draft.files[0].file}.`,
        });
      }
      return draft;
    },
  };
}
