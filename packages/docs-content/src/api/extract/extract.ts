import type ts from 'typescript';
import type { ConfigProblem } from '../../config/config.js';
import { toPackageName } from '../../files/package-name.js';
import type { ApiConfig } from '../config.js';
import type { Extraction } from '../reference.js';
import { addSnippets } from '../render/snippets.js';
import type { PageContext } from './context.js';
import { describePage } from './describe-page.js';
import { applyOverrides, checkOverriddenPages } from './overrides.js';
import { packageOf } from './packages.js';
import { planPages, type PlannedPage } from './plan-pages.js';
import { createProgram } from './program.js';

function listSources({ from, exports = [] }: ApiConfig): string[] {
  return [
    from,
    ...exports.map((item) => (typeof item === 'string' ? [] : (item.from ?? []))),
  ].flat();
}

/** Reads every reference of a site from one program. */
export async function extract(root: string, configs: ApiConfig[]): Promise<Extraction> {
  const specifiers = configs.flatMap((config) => [
    ...listSources(config),
    ...(config.include ?? []),
  ]);
  const program = createProgram(root, [...new Set(specifiers)]);
  const problems: ConfigProblem[] = [];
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
      const context: PageContext = { program, checker, config, page, findPage, isOwn };
      return applyOverrides(describePage(context), context, problems);
    });
  });
  const references = await Promise.all(descriptions.map(addSnippets));
  return { references, problems, inputs: program.listInputs() };
}
