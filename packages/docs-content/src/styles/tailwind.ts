import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { compile } from 'tailwindcss';
import type { Cache } from '../base/cache/cache.js';
import { describeThrown } from '../base/diagnostics/describe-thrown.js';
import { ProblemError } from '../base/diagnostics/problem-error.js';
import { pathFrom } from '../base/files/site-path.js';
import type { Graph, GraphFile } from '../modules/types.js';
import { findImported } from './sheets.js';
import { findWords } from './words.js';

const require = createRequire(import.meta.url);

export const tailwindVersion: string = (require('tailwindcss/package.json') as { version: string })
  .version;

/** Tailwind's other polyfill, for `@property`, would bring a layer. */
const COLOR_MIX_POLYFILL = 2;

interface Input {
  graph: Graph;
  texts: Map<string, string>;
  scripts: GraphFile[];
}

/**
 * The utilities that the scripts name, after the demo's own stylesheets, which may use `@theme` and
 * `@apply`. It has no preflight, and no layers, since those would lose to any unlayered rule.
 */
export function compileTailwind(
  sheets: string[],
  { graph, texts, scripts }: Input,
  { root, cache }: { root: string; cache: Cache },
): Promise<string> {
  const candidates = findWords(
    scripts.flatMap((each) => (each.kind === 'script' ? each.syntax : [])),
  );
  const input = [
    '@import "theme";',
    '@custom-variant dark (&:where([data-mode=dark], [data-mode=dark] *));',
    ...sheets.map((_, index) => `@import "${index}";`),
    '@tailwind utilities;',
  ].join('\n');

  // Tailwind hands `base` back with each import, so it carries the paths that led to it.
  async function loadStylesheet(id: string, base: string) {
    const importers = base.split('\0');
    const importer = importers.at(-1) ?? '';
    if (importer === '' && id === 'theme') {
      const path = require.resolve('tailwindcss/theme.css');
      return { path, base: path, content: await readFile(path, 'utf8') };
    }
    const path = (importer === '' ? sheets[Number(id)] : findImported(graph, importer, id)) ?? id;
    // As in a browser, an import that closes a cycle brings nothing.
    const content = importers.includes(path) ? '' : (texts.get(path) ?? '');
    return { path, base: `${base}\0${path}`, content };
  }

  const key = ['tailwind', tailwindVersion, JSON.stringify([sheets, [...texts], candidates])];
  return cache.get(key, async () => {
    try {
      const compiler = await compile(input, {
        base: '',
        polyfills: COLOR_MIX_POLYFILL,
        loadStylesheet,
        loadModule: () =>
          Promise.reject(
            new Error('A demo cannot use @plugin or @config, but a stylesheet of library.css can.'),
          ),
      });
      return compiler.build(candidates);
    } catch (error) {
      const files = sheets.map((sheet) => pathFrom(root, sheet)).join(', ');
      throw new ProblemError({
        code: 'stylesheet',
        message: `Tailwind CSS rejected ${files}. ${describeThrown(error)}`,
        hint: 'Correct that stylesheet, or one that it imports.',
      });
    }
  });
}
