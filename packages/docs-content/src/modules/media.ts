import { extname } from 'node:path';
import { hash } from '../base/cache/hash.js';
import type { DemoContext } from './context.js';
import type { GraphFile, MediaFile } from './types.js';

const MAX_INLINE_BYTES = 100 * 1024;

/** Serves a file that a demo refers to by URL. */
export function serveFile(file: GraphFile, context: DemoContext): string {
  const content = file.kind === 'media' ? file.bytes : file.text;
  const extension = extname(file.path).replace(/[^.\w]/g, '');
  return context.serve(hash(content) + extension, () => Promise.resolve(content));
}

interface MediaAsText {
  /** By what is added to the file's path. */
  texts: { suffix: string; code: string }[];
  exportable: boolean;
}

/** Sandboxes take only text, so an imported image becomes a module that exports its URL. */
export function mediaAsText(
  file: MediaFile,
  files: GraphFile[],
  context: DemoContext,
): MediaAsText {
  const uses = files.flatMap(({ links }) => links.filter((link) => link.file === file.path));
  const result: MediaAsText = { texts: [], exportable: true };

  if (uses.some(({ use }) => use !== 'url')) {
    result.exportable = file.bytes.length <= MAX_INLINE_BYTES;
    const url = result.exportable
      ? `data:${file.mimeType};base64,${file.bytes.toString('base64')}`
      : serveFile(file, context);
    result.texts.push({ suffix: '.js', code: `export default ${JSON.stringify(url)};\n` });
  }
  if (uses.some(({ use }) => use === 'url')) {
    if (file.mimeType === 'image/svg+xml')
      result.texts.push({ suffix: '', code: file.bytes.toString() });
    else result.exportable = false;
  }
  return result;
}
