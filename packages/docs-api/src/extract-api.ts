import { resolve } from 'node:path';
import { toPackageName } from '@vitrine/docs-core';
import type ts from 'typescript';
import { materialUi } from './adapters/material-ui.js';
import { describePage } from './extract/describe-page.js';
import { applyOverrides, checkOverriddenPages } from './extract/overrides.js';
import type { ApiModel, ApiProblem } from './model.js';
import type { ApiLibrary, ExtractOptions } from './options.js';
import type { PageContext } from './program/context.js';
import { packageOf } from './program/packages.js';
import { planPages, type PlannedPage } from './program/plan-pages.js';
import { createProgram } from './program/program.js';

function listSources({ from, exports = [] }: ApiLibrary): string[] {
  return [
    from,
    ...exports.map((item) => (typeof item === 'string' ? [] : (item.from ?? []))),
  ].flat();
}

const ADAPTERS = { 'material-ui': materialUi };

/** Describes the components, hooks and interfaces of some libraries. */
export function extractApi(options: ExtractOptions): ApiModel {
  const { libraries: configs, resolveLink = (url) => url } = options;
  const adapters = (options.adapters ?? ['material-ui']).map((name) => ADAPTERS[name]);
  const specifiers = configs.flatMap((config) => [
    ...listSources(config),
    ...(config.include ?? []),
  ]);
  const program = createProgram({ ...options, root: resolve(options.root) }, [
    ...new Set(specifiers),
  ]);
  const problems: ApiProblem[] = [];
  const entries = configs.map((config, index) => ({
    config,
    pages: planPages(config, index, program, problems),
  }));
  const bySymbol = new Map<ts.Symbol | undefined, PlannedPage>(
    entries.flatMap(({ pages }) =>
      pages.flatMap((page) => page.exports.map(({ symbol }) => [symbol, page] as const)),
    ),
  );

  const descriptions = entries.flatMap(({ config, pages }, index) => {
    const packages = new Set(listSources(config).map(toPackageName));
    const byName = new Map([
      ...pages.map((page) => [`${page.name.replace('.', '')}Props`, page] as const),
      ...pages.map((page) => [page.name, page] as const),
    ]);
    const isOwn = (node: ts.Node): boolean => {
      const name = packageOf(node);
      return name === undefined || packages.has(name);
    };
    function findPage(name: string, symbol?: ts.Symbol): string | undefined {
      const isForeign = symbol?.declarations?.some(isOwn) === false;
      return (bySymbol.get(symbol) ?? (isForeign ? undefined : byName.get(name)))?.path;
    }

    if (pages.length > 0) checkOverriddenPages(config, index, pages, problems);
    return pages.map((page) => {
      const { checker } = program;
      const context: PageContext = {
        program,
        checker,
        config,
        page,
        findPage,
        isOwn,
        adapters,
        resolveLink,
      };
      return applyOverrides(describePage(context), context, problems);
    });
  });
  return { exports: descriptions, problems, warnings: [] };
}
