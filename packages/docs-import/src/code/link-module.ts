import { basename, dirname, extname, join } from 'node:path';
import type { Source } from '../source/model.js';
import { isScript } from '../source/resolver.js';
import { isToolModule, needsCompiler } from './stand-ins.js';
import { wrapImage, wrapSvg, wrapText } from './wrappers.js';

/** What an import becomes. A file with `text` is made up, and is not on disk. */
export type Target =
  | { kind: 'file'; file: string; text?: string }
  | { kind: 'package'; name: string; range: string }
  | { kind: 'provided' }
  | { kind: 'missing'; reason: string };

export const isStyle = (file: string): boolean => /\.s?css$/.test(file);
const IMAGE = /\.(png|jpe?g|gif|webp|avif|svg|ico)$/i;

function linkStyle(source: Source, specifier: string, importer: string): Target {
  const beside = join(dirname(importer), specifier);
  const partial = join(dirname(beside), `_${basename(beside)}.scss`);
  const file = [beside, `${beside}.css`, `${beside}.scss`, partial].find(source.has);
  return file
    ? { kind: 'file', file }
    : (source.resolver.resolve(specifier.replace(/^~(?!\/)/, ''), importer) as Target);
}

/** `usesLoaders` is for Docusaurus, whose bundler makes a component of an SVG and a URL of an image. */
export function linkModule(
  source: Source,
  specifier: string,
  importer: string,
  usesLoaders: boolean,
): Target {
  const missing = (reason: string): Target => ({ kind: 'missing', reason });
  if (/^(react|react-dom)(\/|$)|^(next\/dynamic|client-only)$/.test(specifier))
    return { kind: 'provided' };
  if (isToolModule(specifier)) return missing('works only in the old tool');
  if (needsCompiler(specifier)) return missing("needs a bundler's plugin");
  if (isStyle(importer)) return linkStyle(source, specifier, importer);

  const found = source.resolver.resolve(specifier, importer);
  if (found.kind === 'package' || found.kind === 'missing') return found;
  const { file } = found;
  const wrap = (ending: string, text: string): Target => ({
    kind: 'file',
    file: file + ending,
    text,
  });
  if (found.kind === 'text') return wrap('.text.ts', wrapText(source.read(file) ?? ''));
  if (isScript(file) || isStyle(file) || file.endsWith('.json')) return found;
  if (!IMAGE.test(file))
    return missing(`is a ${extname(file)} file, which only the old tool could run`);
  if (!usesLoaders || importer === `${file}.url.ts`) return found;
  return file.endsWith('.svg')
    ? wrap('.component.tsx', wrapSvg(source.read(file) ?? ''))
    : wrap('.url.ts', wrapImage(file));
}
