import {
  getTerms,
  getTitleTerm,
  WEIGHTS,
  type SearchEntry,
  type SearchPage,
} from '@vitrine/docs-core/search';
import type { Section } from '../../pages/parsed-page.js';
import type { Source } from './sources.js';

export interface WeighedEntry {
  entry: SearchEntry;
  weights: Map<string, number>;
}

/** All of a text is indexed, but only this much is kept for excerpts. */
const KEPT = { text: 4000, code: 600 };
const MAX_TEXT_WEIGHT = 6;

type Title = [text: string, weight: number];

function weigh(entry: SearchEntry, titles: Title[], context: string[]): WeighedEntry {
  const weights = new Map<string, number>();
  const raise = (term: string, weight: number) =>
    weights.set(term, Math.max(weight, weights.get(term) ?? 0));

  for (const term of getTerms(entry.text)) {
    const weight = weights.get(term);
    weights.set(term, weight ? Math.min(weight + 1, MAX_TEXT_WEIGHT) : WEIGHTS.text);
  }
  for (const term of getTerms(entry.code ?? '')) raise(term, WEIGHTS.code);
  for (const term of context) if (!weights.has(term)) weights.set(term, WEIGHTS.context);
  for (const [title, weight] of titles) {
    const terms = getTerms(title);
    // A word says more about a short title than about a long one.
    const share = Math.round(weight * Math.max(0.6, 1.05 - terms.length / 20));
    for (const term of terms) raise(term, share);
    if (terms.length > 0) raise(getTitleTerm(title), weight);
  }
  const [text, code] = [entry.text.slice(0, KEPT.text), entry.code?.slice(0, KEPT.code)];
  return { entry: { ...entry, text, code: code || undefined }, weights };
}

/** A page as things to find: itself with its introduction, then each section and each row. */
export function listEntries(source: Source): {
  page: Omit<SearchPage, 'entries'>;
  entries: WeighedEntry[];
} {
  const { href, language, place, flags, aliases, translatedName } = source;
  const [{ title, text, code }, ...sections] = source.sections;
  const area = getTerms(place.join(' '));
  const context = [...area, ...getTerms(`${title} ${translatedName ?? ''}`)];

  const parent = translatedName === title ? undefined : translatedName;
  const own = weigh(
    { kind: source.isApi ? 'api' : 'page', title, anchor: '', parent, text, code },
    [
      // A guide is the better place to start, unless the query is the very name of an export.
      [title, source.isApi ? WEIGHTS.alias : WEIGHTS.page],
      ...aliases.map((alias): Title => [alias, WEIGHTS.alias]),
      [source.slug, WEIGHTS.row],
    ],
    area,
  );

  const open: Section[] = [];
  const sectionEntries = sections.map((section) => {
    while ((open.at(-1)?.depth ?? 0) >= section.depth) open.pop();
    const { id: anchor, title, text, code, plan } = section;
    const parent = open.at(-1)?.title;
    open.push(section);
    return weigh(
      { kind: 'section', title, anchor, parent, text, code, flags: plan && { plan } },
      [[title, WEIGHTS.section]],
      [...context, ...getTerms(parent ?? '')],
    );
  });

  const rowEntries = source.rows.map(({ inherited, ...row }) => {
    const weight = /\p{Ll}\p{Lu}/u.test(row.title) ? WEIGHTS.identifier : WEIGHTS.row;
    return weigh(row, [[row.title, inherited ? WEIGHTS.inherited : weight]], context);
  });

  const page = { href, title, place, language, flags };
  return { page, entries: [own, ...sectionEntries, ...rowEntries] };
}
