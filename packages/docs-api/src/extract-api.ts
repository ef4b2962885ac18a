import { resolve } from 'node:path';
import { materialUi } from './adapters/material-ui.js';
import { describeLibrary } from './describe-library.js';
import { createCodeFinder } from './find-code.js';
import type { ApiModel, ApiProblem } from './model.js';
import { listSources, type ExtractOptions } from './options.js';
import type { Extraction } from './plan/library-context.js';
import { planPages } from './plan/plan-pages.js';
import { createProgram } from './program/program.js';
import { findUnresolved } from './program/unresolved.js';

const ADAPTERS = { 'material-ui': materialUi };

/** Describes the exports of some libraries. */
export function extractApi(options: ExtractOptions): ApiModel {
  const { libraries: configs, resolveLink, onProgress } = options;
  const root = resolve(options.root);
  const specifiers = configs.flatMap((config) => [
    ...listSources(config),
    ...(config.include ?? []),
  ]);
  const program = createProgram({ ...options, root }, [...new Set(specifiers)]);
  const { checker } = program;

  const { tracer, findCode } = createCodeFinder(program);

  const problems: ApiProblem[] = [];
  const libraries = configs.map((config, index) =>
    planPages({ config, index }, program, { checker, findCode }, problems),
  );
  const pages = libraries.flatMap((library) => library.pages);
  const names = new Set(
    libraries.flatMap(({ subjects }) =>
      subjects.flatMap(({ main, aliases }) => [main, ...aliases].map(({ name }) => name)),
    ),
  );
  const progress = { step: 'describing' as const, done: 0, total: pages.length };
  const extraction: Extraction = {
    program,
    checker,
    reader: { ...tracer, isPublic: (name) => name === 'React' || names.has(name) },
    findCode,
    shown: new Set(),
    resolveLink: (url) => resolveLink?.(url) ?? url,
    adapters: (options.adapters ?? ['material-ui']).map((name) => ADAPTERS[name]),
    bySymbol: new Map(
      pages.toReversed().flatMap((page) => page.symbols.map((symbol) => [symbol, page])),
    ),
    problems,
    count(added, done) {
      progress.total += added;
      progress.done += done;
      if (done > 0) onProgress?.({ ...progress });
    },
  };
  const exports = libraries.flatMap((library) => describeLibrary(library, extraction));
  return { exports, problems, warnings: findUnresolved(program, extraction.shown) };
}
