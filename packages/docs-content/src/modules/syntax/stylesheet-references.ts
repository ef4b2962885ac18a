import type { Reference } from '../types.js';

const STRING = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;

// Comments and strings are matched only to step over them. Lightning CSS can list references too,
// but not their offsets, nor those in custom properties or among Tailwind's at-rules.
const TOKENS = new RegExp(
  [
    String.raw`/\*[^]*?\*/`,
    String.raw`(?<lead>@(?:import|reference)\s*(?:url\(\s*)?|\burl\(\s*|\bcomposes\s*:[^;}]*?\bfrom\s*(?=["']))(?<target>${STRING}|[^\s"');]+)`,
    STRING,
  ].join('|'),
  'gi',
);

/** Each `@import`, `url()`, `composes` and Tailwind `@reference` that names a file or a package. */
export function findStylesheetReferences(text: string): Reference[] {
  return findUrls(text).filter(({ specifier }) => !specifier.startsWith('/'));
}

/** Those that start at the root of the site, and so name a file of `public/`. */
export function findRootUrls(text: string): Reference[] {
  return findUrls(text).filter(({ specifier }) => specifier.startsWith('/'));
}

function findUrls(text: string): Reference[] {
  return [...text.matchAll(TOKENS)].flatMap((match): Reference[] => {
    const { lead, target } = match.groups ?? {};
    if (lead === undefined || target === undefined) return [];
    const quoted = /^["']/.test(target);
    const written = quoted ? target.slice(1, -1) : target;
    if (/^([a-z][a-z\d+.-]*:|\/\/|#|$)/i.test(written)) return [];

    const use = lead.startsWith('@') ? 'value' : /^url/i.test(lead) ? 'url' : 'composes';
    const specifier = written.replace(/[?#].*/, '');
    const start = match.index + lead.length + Number(quoted);
    return [{ specifier, start, end: start + specifier.length, use }];
  });
}
