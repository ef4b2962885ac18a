import { join } from 'node:path';
import { ProblemError } from '../base/diagnostics/problem-error.js';
import type { DemoContext } from '../modules/context.js';
import { createLinker } from '../modules/graph/link-reference.js';

/** The file that the config means, as an `@import` in the site's folder would find it. */
export function findStylesheet(specifier: string, context: DemoContext): string {
  const found = createLinker(context)(
    { specifier, start: 0, end: 0, use: 'value' },
    join(context.root, 'vitrine.config.css'),
  );
  const lead = `the config names "${specifier}",`;
  if ('message' in found)
    throw new ProblemError({
      code: 'import',
      message: `${lead} ${found.message}`,
      hint: found.hint,
    });
  if (found.file?.endsWith('.css')) return found.file;
  throw new ProblemError({
    code: 'import',
    message: `${lead} which is not a .css file.`,
    hint: 'Name a plain stylesheet, such as "./site.css". Compile Sass or Less first.',
  });
}
