import { hash } from '../base/cache/hash.js';
import type { Directive } from '../base/directive.js';
import type { WrittenModule } from '../base/model.js';

/** The module of a demo that is written in a fence. Its name outlasts edits to the rest of the page. */
export function toFenceModule(directive: Directive, pageFile: string): WrittenModule | undefined {
  const { written, id, name, line, file } = directive;
  if (!written) return undefined;
  // An id is unique in one page, and several may include the same file.
  const page = file === undefined ? '' : `${hash(pageFile).slice(0, 6)}-`;
  return {
    file: file ?? pageFile,
    name: `${page}${id}.${written.extension}`,
    code: '\n'.repeat(line) + written.code,
    shownAs: `${name}.${written.extension}`,
  };
}
