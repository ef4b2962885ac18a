import { join } from 'node:path';
import type { DemoContext } from '../context.js';
import { createResolver } from '../graph/resolve-reference.js';
import { DemoError } from '../problem.js';

/** The file that the config means, as an `@import` in the site's folder would find it. */
export function findStylesheet(specifier: string, context: DemoContext): string {
  const found = createResolver(context)(
    { specifier, start: 0, end: 0, use: 'value' },
    { kind: 'stylesheet', path: join(context.root, 'vitrine.config.css'), text: '', links: [] },
  );
  const lead = `the config names "${specifier}",`;
  if ('cause' in found) throw new DemoError({ cause: `${lead} ${found.cause}`, hint: found.hint });
  if (found.file?.endsWith('.css')) return found.file;
  throw new DemoError({
    cause: `${lead} which is not a .css file.`,
    hint: 'Name a plain stylesheet, such as "./site.css". Compile Sass or Less first.',
  });
}
