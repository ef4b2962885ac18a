import { join, posix } from 'node:path';
import { decodePath, encodePath } from '@vitrine/docs-core';
import type { Diagnostic } from '../base/diagnostics/diagnostic.js';
import { lineAt } from '../base/files/read-text.js';
import { isFile, pathFrom } from '../base/files/site-path.js';
import type { Edit } from '../base/text-edits.js';
import type { DemoContext } from '../modules/context.js';
import { findRootUrls } from '../modules/syntax/stylesheet-references.js';
import type { TextFile } from '../modules/types.js';

/** Puts the base path before each `url(/…)` of a file in `public/`, as a page's images get it. */
export function resolvePublicUrls(
  sheet: TextFile,
  { root, basePath }: DemoContext,
): { edits: Edit[]; warnings: Diagnostic[] } {
  const edits: Edit[] = [];
  const warnings: Diagnostic[] = [];
  const isPublic = (path: string) => isFile(join(root, 'public', path));
  for (const { specifier, start } of findRootUrls(sheet.text)) {
    const path = posix.normalize(decodePath(specifier));
    if (isPublic(path)) {
      const text = encodePath(basePath).replace(/[()'"]/g, '\\$&');
      edits.push({ start, end: start, text });
    } else if (!path.startsWith(`${basePath}/`) || !isPublic(path.slice(basePath.length))) {
      warnings.push({
        code: 'missing-file',
        severity: 'warning',
        file: pathFrom(root, sheet.path),
        line: lineAt(sheet.text, start),
        message: `"${specifier}" is not a file in public/.`,
        hint: 'Put it there, or give a path from the stylesheet, such as "./dots.svg".',
      });
    }
  }
  return { edits, warnings };
}
