import { existsSync } from 'node:fs';
import { extname, join, posix } from 'node:path';
import type { Report } from '../base/diagnostics/diagnostic.js';
import { listFiles, type Listing } from '../base/files/list-files.js';
import { reportUnreadable } from '../base/files/read-source.js';
import { findOtherCase } from '../base/files/site-path.js';
import { LIMITS } from '../base/limits.js';

const PAGE = /\.mdx?$/i;
/** Other editors' names for Markdown, and what Notepad makes of `page.md`. */
const MISNAMED_PAGE = /\.(markdown|mdown|mkd|md\.txt|md\s+)$/i;

/** The files of `content/`, named from the site's folder. */
export function listContent(root: string, report: Report, hasStories: boolean): string[] {
  const listing = listFiles(join(root, 'content'));
  const { files, tangle } = listing;
  // Whatever uses an image or a script says that it is missing.
  const unreadable = listing.unreadable.filter(({ path }) => PAGE.test(path) || !extname(path));
  reportListing('content', { ...listing, unreadable }, report);

  for (const file of files.filter((name) => MISNAMED_PAGE.test(name))) {
    report({
      code: 'page-path',
      severity: 'warning',
      file: `content/${file}`,
      message: 'This file is left out, as the name of a page ends in .md.',
      hint: `Rename it to ${posix.basename(file).replace(MISNAMED_PAGE, '.md')}.`,
    });
  }
  if (tangle === undefined && !hasStories && !files.some((file) => PAGE.test(file))) {
    const other = existsSync(join(root, 'content')) ? undefined : findOtherCase(root, ['content']);
    report({
      code: 'page-path',
      severity: 'error',
      file: 'content',
      message: 'The site has no pages.',
      hint: other
        ? `Rename the folder ${other} to content, in lower case.`
        : 'Create content/index.md, with a first line such as "# Welcome".',
    });
  }
  return files.map((file) => `content/${file}`);
}

/** `public/` is copied whole, at the end of a build. This finds at its start what would stop that. */
export function checkPublicFolder(root: string, report: Report): void {
  const listing = listFiles(join(root, 'public'));
  reportListing('public', listing, report);
  for (const path of listing.tangle === undefined ? listing.loops : []) {
    report({
      code: 'unreadable-file',
      severity: 'error',
      file: `public/${path}`,
      message: 'This symbolic link leads to a folder that holds it, so it cannot be copied.',
      hint: 'Remove it, or link to the files that it is for.',
    });
  }
}

function reportListing(folder: string, { unreadable, tangle }: Listing, report: Report): void {
  for (const { path, error } of unreadable) reportUnreadable(`${folder}/${path}`, error, report);
  if (tangle === undefined) return;
  report({
    code: 'limit',
    severity: 'error',
    file: `${folder}/${tangle}`,
    message: `Symbolic links lead to this folder in more than ${LIMITS.waysToFolder} ways.`,
    hint: 'Remove the links between folders that link to each other.',
  });
}
