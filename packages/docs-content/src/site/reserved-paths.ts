import type { RouteRules } from '@vitrine/docs-core';

const RESERVED_SEGMENTS = ['_app', '_next', '_vitrine', '404'];

/** Why nothing of the author's can be served at a path, if that is so. */
export function findReservation(path: string, rules: RouteRules): string | undefined {
  const first = path.split('/')[1]?.toLowerCase() ?? '';
  if (RESERVED_SEGMENTS.includes(first)) return `"/${first}" is reserved for the site's own files`;
  const language = rules.languages.find((code) => code.toLowerCase() === first);
  return language && `"/${language}" is the prefix of a language`;
}
