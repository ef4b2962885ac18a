import type { ApiExport } from '@vitrine/docs-api';
import { findNearest } from '@vitrine/docs-core';
import { ProblemError } from '../base/diagnostics/problem-error.js';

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
