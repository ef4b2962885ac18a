import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { createJiti } from 'jiti';
import { compile } from 'tailwindcss';
import { glob } from 'tinyglobby';
import { describeThrown } from '../base/diagnostics/describe-thrown.js';
import { ProblemError } from '../base/diagnostics/problem-error.js';
import { readInput } from '../base/files/read-input.js';
import { pathFrom } from '../base/files/site-path.js';
import type { DemoContext } from '../modules/context.js';
import { isInstalled } from '../modules/packages/installed.js';
import { runModule } from '../modules/run-module.js';
import type { Files } from '../modules/types.js';
import { findImported } from '../styles/sheets.js';
import { isScript, readScript } from './read-script.js';

const require = createRequire(import.meta.url);

/** Tailwind's other polyfill, for `@property`, is for browsers older than the shell's. */
const COLOR_MIX_POLYFILL = 2;
const MARKUP = /\.(html|mdx?|json|txt)$/;

interface Input {
  graph: Files;
  texts: Map<string, string>;
  /** The scripts of the library and the demos. */
  listScripts(): string[];
}

type Source = { base: string; pattern: string; negated: boolean };

/** Tailwind hands a `base` back with each import and source. Ours is the chain of files that led there. */
const THEN = '\0';
const importerOf = (base: string) => base.slice(base.lastIndexOf(THEN) + 1);

/** A stylesheet as the library's own build gives it: with preflight, layers, plugins and config. */
export async function compileTailwind(
  file: string,
  { graph, texts, listScripts }: Input,
  context: DemoContext,
): Promise<string> {
  async function loadStylesheet(id: string, base: string) {
    if (/^tailwindcss(\/|$)/.test(id)) {
      const path = require.resolve(id === 'tailwindcss' ? `${id}/index.css` : id);
      return { path, base: path, content: await readFile(path, 'utf8') };
    }
    const path = findImported(graph, importerOf(base), id) ?? id;
    // As in a browser, an import that closes a cycle brings nothing.
    const content = base.split(THEN).includes(path) ? '' : (texts.get(path) ?? '');
    return { path, base: base + THEN + path, content };
  }

  async function loadModule(id: string, base: string) {
    const path = createJiti(importerOf(base)).resolve(id);
    const run = await runModule(path, await readFile(path, 'utf8'));
    for (const each of run.files) context.watch(each);
    if ('error' in run) throw run.error;
    const module = Reflect.get(Object(run.exports), 'default') ?? run.exports;
    return { path, base: path, module };
  }

  try {
    const options = { base: file, polyfills: COLOR_MIX_POLYFILL, loadStylesheet, loadModule };
    const compiler = await compile(texts.get(file) ?? '', options);
    const listed = await findSources(compiler.sources, context);
    for (const each of listed) context.watch(each);
    return compiler.build([...new Set([...listScripts(), ...listed].flatMap(readWords))].sort());
  } catch (error) {
    throw new ProblemError({
      code: 'stylesheet',
      message: `Tailwind CSS rejected ${pathFrom(context.root, file)}. ${describeThrown(error)}`,
      hint: 'Correct that stylesheet, or what it loads.',
    });
  }
}

/** The files that `@source` and a config's `content` add to those that the demos reach. */
async function findSources(sources: Source[], { root }: DemoContext): Promise<string[]> {
  const found = new Set<string>();
  for (const { base, pattern, negated } of sources) {
    const cwd = dirname(importerOf(base));
    const start = join(cwd, pattern);
    const ignore = isInstalled(start + sep) ? [] : ['**/node_modules/**'];
    for (const match of await glob(pattern, { cwd, absolute: true, ignore })) {
      const path = join(match);
      if (negated) found.delete(path);
      // To watch what a build writes would be to build again.
      else if (!path.startsWith(join(root, 'out', sep))) found.add(path);
    }
  }
  return [...found].filter((path) => isScript(path) || MARKUP.test(path));
}

function readWords(file: string): string[] {
  return isScript(file) ? readScript(file).words : (readInput(file) ?? '').split(/[\s"'`]+/);
}
