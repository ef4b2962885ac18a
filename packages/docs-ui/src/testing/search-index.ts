import { getTerms, POSTING_BASE, WEIGHTS, type SearchPage } from '@vitrine/docs-core/search';

const shared = { place: ['Buttons'], language: 'en', flags: {} };
const PAGES: SearchPage[] = [
  {
    ...shared,
    href: '/buttons/sizes/',
    title: 'Sizes',
    flags: { plan: 'pro' },
    entries: [
      { kind: 'page', title: 'Sizes', anchor: '', text: 'A button comes in three sizes.' },
      { kind: 'section', title: 'Small', anchor: 'small', text: 'The size for a <b>toolbar</b>.' },
    ],
  },
  {
    ...shared,
    href: '/api/button/',
    title: 'Button',
    entries: [
      { kind: 'api', title: 'Button', anchor: '', text: 'Starts an action, at any size.' },
      { kind: 'prop', title: 'iconSize', anchor: 'prop-iconSize', text: 'How big the icon is.' },
    ],
  },
];

function listTerms() {
  const entries = PAGES.flatMap((page) => page.entries);
  const terms = new Set(entries.flatMap(({ title, text }) => getTerms(`${title} ${text}`)));
  return [...terms].sort().map((term) => {
    let last = 0;
    const postings = entries.flatMap(({ title, text }, id) => {
      if (!getTerms(`${title} ${text}`).includes(term)) return [];
      const gap = id - last;
      last = id;
      return gap * POSTING_BASE + (getTerms(title).includes(term) ? WEIGHTS.row : WEIGHTS.text);
    });
    return [term, postings];
  });
}

const FILES: Record<string, unknown> = {
  'index.json': { terms: [''], entries: [0], pages: [2, 2], products: [] },
  'terms-0.json': listTerms(),
  'entries-0.json': PAGES,
};

/** A `fetch` for an index at `/search/ready/`, one that never answers, and one that is gone. */
export function withSearchIndex(fallback: typeof fetch): typeof fetch {
  return async (url, options) => {
    const [, state, name = ''] = /^\/search\/(\w+)\/(.+)/.exec(String(url)) ?? [];
    if (!state) return fallback(url, options);
    if (state === 'pending') return new Promise(() => {});
    return state === 'ready' ? Response.json(FILES[name]) : new Response('', { status: 404 });
  };
}
