import type { RouteRules } from '@vitrine/docs-core';

const RESERVED_SEGMENTS = [
  '_app',
  '_next',
  '_vitrine',
  '404',
  'vitrine-frame',
  'vitrine-not-found',
];
/** The files beside a page, and those at the root of a site or of a language. */
const TAKEN_NAMES =
  /\/index\.(html|txt|html\.md)\/|^\/(404\.html|llms\.txt|robots\.txt|sitemap\.xml)\//i;

/** Why nothing of the author's can be served at a path, if that is so. */
export function findReservation(path: string, rules: RouteRules): string | undefined {
  const first = path.split('/')[1]?.toLowerCase() ?? '';
  if (RESERVED_SEGMENTS.includes(first)) return `"/${first}" is reserved for the site's own files`;
  const taken = TAKEN_NAMES.exec(path)?.[0].slice(1, -1);
  if (taken) return `the site has a file named ${taken} there`;
  const language = rules.languages.find((code) => code.toLowerCase() === first);
  return language && `"/${language}" is the prefix of a language`;
}
