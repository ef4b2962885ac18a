import type { ApiExport } from '@vitrine/docs-api';
import { findNearest, matchProduct } from '@vitrine/docs-core';
import type { Config } from '../base/config-types.js';
import { ProblemError } from '../base/diagnostics/problem-error.js';

export const listNames = ({ name, aliases = [] }: ApiExport): string[] => [
  name,
  ...aliases.filter(({ isType }) => !isType).map((alias) => alias.name),
];

/** The documented components, with those of the page's own product first. */
export function listComponents(all: ApiExport[], pagePath: string, config: Config): ApiExport[] {
  const productOf = (path: string) =>
    matchProduct(path, config.products, config.categories).product;
  const isOwn = ({ path }: ApiExport) => Number(productOf(path) === productOf(pagePath));
  return all.filter(({ kind }) => kind === 'component').sort((a, b) => isOwn(b) - isOwn(a));
}

/** Why no component has this name. */
export function explainUnknown(name: string, all: ApiExport[]): ProblemError {
  const components = all.filter(({ kind }) => kind === 'component').map((each) => each.name);
  const parts = components.filter((each) => each.startsWith(`${name}.`));
  const nearest = findNearest(name, components);
  let hint = 'Correct the name, or add the export to "api" in the config.';
  if (all.length === 0) {
    hint = `Controls come from types. Add api: [{ path: '/api', from: './src/index.ts' }] to the config.`;
  } else if (parts.length > 0) hint = `Name one of its parts: ${parts.join(', ')}.`;
  else if (nearest) hint = `Did you mean "${nearest}"?`;
  const message = all.some((each) => each.name === name)
    ? `"${name}" is not a component.`
    : `"${name}" is not in the API reference.`;
  return new ProblemError({ code: 'playground', message, hint });
}
