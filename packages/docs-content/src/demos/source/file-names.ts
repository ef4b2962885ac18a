import { dirname, join, parse, posix } from 'node:path';
import type { CodeVariant } from '@vitrine/docs-core';
import { ancestors, isInside, pathFrom } from '../../base/files/site-path.js';
import type { Edit } from '../../base/text-edits.js';
import { findUses } from '../../modules/syntax/value-uses.js';
import type { GraphFile, Link } from '../../modules/types.js';

const SCRIPT_EXTENSION = /(\.d)?\.([cm]?[jt]s|[jt]sx)$/;

/** The path that the reader sees for each file, by its absolute path. */
export function nameFiles(files: GraphFile[], language: CodeVariant): Map<string, string> {
  const folder =
    ancestors(dirname(files[0]?.path ?? '')).find((candidate) =>
      files.every((file) => isInside(candidate, getShownPath(file, files))),
    ) ?? '';

  const names = new Map<string, string>();
  const written = new Set(files.map((file) => pathFrom(folder, file.path)));
  for (const file of files) {
    const path = pathFrom(folder, getShownPath(file, files));
    const name =
      file.kind === 'script' ? scriptName(path, findUses(file.syntax).hasJsx, language) : path;
    // With both `rows.ts` and `rows.js`, the first becomes `rows.ts.js`.
    names.set(file.path, name !== path && written.has(name) ? path + posix.extname(name) : name);
  }
  return names;
}

/** A script with no file of its own lies beside the entry. It may have the name of a file that it imports. */
function getShownPath(file: GraphFile, files: GraphFile[]): string {
  if (file.kind !== 'script' || !file.shownAs) return file.path;
  const taken = new Set(files.map(({ path }) => path.replace(SCRIPT_EXTENSION, '').toLowerCase()));
  const { name, ext } = parse(file.shownAs);
  let stem = join(dirname(files[0]?.path ?? ''), name);
  while (taken.has(stem.toLowerCase())) stem += 'Demo';
  return stem + ext;
}

function scriptName(path: string, hasJsx: boolean, language: CodeVariant): string {
  // Vite, which runs the exports, reads JSX only in files that say so.
  if (hasJsx && path.endsWith('.js')) return `${path}x`;
  return language === 'TS' ? path : path.replace(/\.([cm]?)ts(x?)$/, '.$1js$2');
}

/** Makes aliases relative, and follows files whose names changed. */
export function specifierEdits(file: GraphFile, names: Map<string, string>): Edit[] {
  const folder = posix.dirname(names.get(file.path) ?? '');
  return file.links.flatMap((link) => {
    const target = link.package ? undefined : names.get(link.file ?? '');
    if (target === undefined) return [];
    const text = specifierFor(link, posix.relative(`/${folder}`, `/${target}`), file);
    return text === link.specifier ? [] : [{ start: link.start, end: link.end, text }];
  });
}

function specifierFor({ specifier }: Link, way: string, importer: GraphFile): string {
  const path = way.startsWith('../') ? way : `./${way}`;
  if (importer.kind === 'stylesheet') {
    return [way, encodeURI(way)].includes(posix.normalize(specifier)) ? specifier : encodeURI(path);
  }
  if (SCRIPT_EXTENSION.test(specifier)) {
    const staysTypeScript = /\.[cm]?tsx?$/.test(path);
    return staysTypeScript ? path.replace(SCRIPT_EXTENSION, posix.extname(specifier)) : path;
  }
  if (specifier.startsWith('.')) return specifier;
  return path.replace(SCRIPT_EXTENSION, '').replace(/(?<=\w)\/index$/, '');
}
