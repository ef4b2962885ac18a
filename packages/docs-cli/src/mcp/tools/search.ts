import { createSearch, type SearchResult } from '@vitrine/docs-core/search';
import { findLanguage } from '../site/find-page.js';
import { ANY } from '../site/formats.js';
import type { Site } from '../site/site.js';

const RESULTS_PER_PAGE = 8;
/** Of the other exports that have a row. */
const MAX_OWNERS = 5;

export interface SearchInput {
  query: string;
  language?: string;
  page?: number;
}

/** Only a language's own index has its words. */
function guessLanguage({ index, defaultLanguage }: Site, query: string): string {
  const scripts = { ja: /[\p{sc=Hira}\p{sc=Kana}]/u, ko: /\p{sc=Hang}/u, zh: /\p{sc=Han}/u };
  const [guess] = Object.entries(scripts).find(([, script]) => script.test(query)) ?? [];
  return index.languages.find(({ code }) => code.split('-')[0] === guess)?.code ?? defaultLanguage;
}

export function searchSite(site: Site, language: string): ReturnType<typeof createSearch> {
  const folder = site.index.languages.find(({ code }) => code === language)?.search;
  return createSearch((name) => site.readJson(`${folder}${name}`, ANY));
}

function describe(site: Site, result: SearchResult): string {
  const { kind, title, place, href, excerpt, flags, sharedWith = [], others = [] } = result;
  const notes = [kind === 'page' || kind === 'section' ? '' : kind, flags.plan].filter(Boolean);
  const name = [...place, title.join('')].join(' › ');
  const anchors = others.flatMap((other) => /#.+/.exec(other.href) ?? []);
  const owners =
    sharedWith.length > MAX_OWNERS ? [...sharedWith.slice(0, MAX_OWNERS), '…'] : sharedWith;
  return [
    notes.length > 0 ? `${name} (${notes.join(', ')})` : name,
    site.resolveHref(href) + (anchors.length > 0 ? ` (also ${anchors.join(' ')})` : ''),
    excerpt.join(''),
    owners.length > 0 && `Also in ${owners.join(', ')}`,
  ]
    .filter(Boolean)
    .join('\n   ');
}

export async function search(site: Site, input: SearchInput): Promise<string> {
  const { query, page = 1 } = input;
  const language = input.language ? findLanguage(site, input.language) : guessLanguage(site, query);
  const limit = page * RESULTS_PER_PAGE;
  const first = limit - RESULTS_PER_PAGE;
  const { results, total } = await searchSite(site, language)(query, { limit });
  if (total === 0) return `${site.index.title} has nothing for "${query}". Try other words.`;
  if (first >= total) throw new Error(`There is no page ${page}: there are ${total} results.`);

  const items = results
    .slice(first)
    .map((each, at) => `${first + at + 1}. ${describe(site, each)}`);
  const more = total > limit ? `[${total - limit} more: call again with page: ${page + 1}.]` : [];
  return items.concat(more).join('\n');
}
