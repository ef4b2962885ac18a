import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { createJiti } from 'jiti';
import { compile } from 'tailwindcss';
import { describeThrown } from '../base/diagnostics/describe-thrown.js';
import { ProblemError } from '../base/diagnostics/problem-error.js';
import { pathFrom } from '../base/files/site-path.js';
import type { DemoContext } from '../modules/context.js';
import { runModule } from '../modules/run-module.js';
import type { Files } from '../modules/types.js';
import { findImported } from './sheets.js';

const require = createRequire(import.meta.url);

export const tailwindVersion: string = (require('tailwindcss/package.json') as { version: string })
  .version;

/** Tailwind's other polyfill, for `@property`, brings a layer, and is for browsers older than the shell's. */
const COLOR_MIX_POLYFILL = 2;

/** What an `@source`, or a config's `content`, adds or takes away. */
export type TailwindSource = { file: string; pattern: string; negated: boolean };

interface Input {
  /**
   * A library's CSS is as its own build gives it: with preflight, layers, plugins and config. A
   * demo's has only the theme and utilities, in no layer, since that would lose to any unlayered rule.
   */
  owner: 'library' | 'demo';
  graph: Files;
  texts: Map<string, string>;
  /** Whatever could be a class name. */
  getWords(sources: TailwindSource[]): string[] | Promise<string[]>;
}

/** Tailwind hands a `base` back with each import and source. Ours is the chain of files that led there. */
const THEN = '\0';
const importerOf = (base: string) => base.slice(base.lastIndexOf(THEN) + 1);

/**
 * Compiles some stylesheets as one. `@tailwindcss/node` would read them from disk, where their URLs
 * are not yet those that we serve. It also fails on a cycle, and takes ten times as long to load.
 */
export async function compileTailwind(
  sheets: string[],
  { owner, graph, texts, getWords }: Input,
  context: DemoContext,
): Promise<string> {
  const imports = sheets.map((_, index) => `@import "${index}";`).join('\n');
  const forDemo = `@import "tailwindcss/theme.css";
@custom-variant dark (&:where([data-mode=dark], [data-mode=dark] *));
${imports}
@tailwind utilities;`;

  async function loadStylesheet(id: string, base: string) {
    if (/^tailwindcss(\/|$)/.test(id) && (owner === 'library' || base === '')) {
      const path = require.resolve(id === 'tailwindcss' ? `${id}/index.css` : id);
      return { path, base: path, content: await readFile(path, 'utf8') };
    }
    const path =
      (base === '' ? sheets[Number(id)] : findImported(graph, importerOf(base), id)) ?? id;
    // As in a browser, an import that closes a cycle brings nothing.
    const content = base.split(THEN).includes(path) ? '' : (texts.get(path) ?? '');
    return { path, base: base + THEN + path, content };
  }

  async function loadModule(id: string, base: string) {
    if (owner === 'demo') {
      throw new Error('A demo cannot use @plugin or @config, but a stylesheet of library.css can.');
    }
    const path = createJiti(importerOf(base)).resolve(id);
    const run = await runModule(path, await readFile(path, 'utf8'));
    for (const each of run.files) context.watch(each);
    if ('error' in run) throw run.error;
    return { path, base: path, module: Reflect.get(Object(run.exports), 'default') ?? run.exports };
  }

  try {
    const options = { base: '', polyfills: COLOR_MIX_POLYFILL, loadStylesheet, loadModule };
    const compiler = await compile(owner === 'demo' ? forDemo : imports, options);
    const sources = compiler.sources.map(({ base, ...rest }) => ({
      ...rest,
      file: importerOf(base),
    }));
    return compiler.build(await getWords(sources));
  } catch (error) {
    const files = sheets.map((sheet) => pathFrom(context.root, sheet)).join(', ');
    throw new ProblemError({
      code: 'stylesheet',
      message: `Tailwind CSS rejected ${files}. ${describeThrown(error)}`,
      hint: `Correct that stylesheet, or ${owner === 'demo' ? 'one that it imports' : 'what it loads'}.`,
    });
  }
}
