import {
  getTerms,
  POSTING_BASE,
  WEIGHTS,
  type SearchManifest,
  type SearchPage,
} from '@vitrine/docs-core/search';

const shared = { place: ['Buttons'], language: 'en', flags: {} };
const PAGES: SearchPage[] = [
  {
    ...shared,
    href: '/buttons/sizes/',
    title: 'Sizes',
    flags: { plan: 'pro' },
    entries: [
      { kind: 'page', title: 'Sizes', anchor: '', text: 'A button comes in three sizes.' },
      { kind: 'section', title: 'Small size', anchor: 'small', text: 'For a <b>toolbar</b>.' },
    ],
  },
  {
    ...shared,
    href: '/api/button/',
    title: 'Button',
    entries: [
      { kind: 'api', title: 'Button', anchor: '', text: 'Starts an action.' },
      {
        ...{ kind: 'prop', title: 'iconSize', anchor: 'prop-iconSize' },
        text: 'How big the icon is.',
        copies: ['Fab', 'Link', 'Tab'].map((name) => [name, `/api/${name.toLowerCase()}/`]),
      },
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
  'index.json': {
    ...{ version: 2, terms: [''], entries: [0], pages: [2, 2], rows: [0, 1], classes: 'gr' },
    products: [['buttons', 0, 2]],
  } satisfies SearchManifest,
  'pages.json': PAGES.map(({ href, title, place }) => [href, title, ...place]),
  'words.json': [],
  'terms-0.json': listTerms(),
  'entries-0.json': PAGES,
};

/**
 * A `fetch` for an index at `/search/ready/`. At `pending` it never answers, at `slow` it holds back
 * the text, and at any other it is gone.
 */
export function withSearchIndex(fallback: typeof fetch): typeof fetch {
  return async (url, options) => {
    const [, state, name = ''] = /^\/search\/(\w+)\/(.+)/.exec(String(url)) ?? [];
    if (!state) return fallback(url, options);
    const isHeld = state === 'pending' || (state === 'slow' && name.startsWith('entries'));
    if (isHeld) return new Promise(() => {});
    const isThere = state === 'ready' || state === 'slow';
    return isThere ? Response.json(FILES[name]) : new Response('', { status: 404 });
  };
}
