import { screen } from '@testing-library/react';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { startVisit, state, wait } from '../testing/visit.js';

const source = { type: 'feed', url: '/ads.json', poweredby: 'via Feed' } as const;
const record = {
  statlink: '//example.com/click',
  image: 'https://example.com/ad.png',
  company: 'Acme',
  description: 'Ship faster.',
};
const reply = (body: unknown) => ({ ok: true, json: async () => body });
const pixels = () =>
  [...document.querySelectorAll('[hidden] img')].map((i) => i.getAttribute('src'));

async function openFeed(answer: () => unknown) {
  const visit = await startVisit();
  const fetch = vi.fn<(url: string, init: RequestInit) => unknown>(async () => answer());
  vi.stubGlobal('fetch', fetch);
  vi.setSystemTime(1_700_000_000_000);
  await visit.open('/a', { source, options: { displaySampleRate: 1 } });
  return { ...visit, fetch };
}

describe('a feed source', () => {
  it('shows the first entry with a link, after one request', async () => {
    const ads = [{}, null, { company: 'No link' }, record, { ...record, company: 'Later' }];
    const { fetch, events } = await openFeed(() => reply({ ads }));
    const link = screen.getByRole('link', { name: 'Acme Ship faster. Ad via Feed' });
    expect(link).toHaveAttribute('href', '//example.com/click');
    expect(link.querySelector('img')).toHaveAttribute('src', record.image);
    expect(fetch).toHaveBeenCalledOnce();
    await wait(2500);
    expect(events).toEqual([{ action: 'display', label: 'feed-body-top-image', sampleRate: 1 }]);
  });

  it.each([
    [9, 'feed'],
    [10, 'blank'],
  ])('makes 10 requests at most: %i empty answers end as %s', async (empty, expected) => {
    let count = 0;
    const { fetch } = await openFeed(() => reply({ ads: [count++ < empty ? {} : record] }));
    expect(fetch).toHaveBeenCalledTimes(10);
    expect(state()).toBe(expected);
  });

  it.each([
    ['a blocked request', () => Promise.reject(new TypeError('blocked'))],
    ['an error status', () => ({ ...reply({ ads: [record] }), ok: false })],
    ['a body that is not JSON', () => ({ ok: true, json: async () => JSON.parse('<') })],
    ['a body of another shape', () => reply({ ads: 'none' })],
  ])('leaves a silent blank after %s', async (_, answer) => {
    const error = vi.spyOn(console, 'error');
    const { events, fetch } = await openFeed(answer);
    await wait(10_000);
    expect(document.querySelector('.vt-ad-blank')).toBeEmptyDOMElement();
    expect(fetch).toHaveBeenCalledOnce();
    expect([events, error.mock.calls]).toEqual([[], []]);
  });

  it.each([
    [42, '42'],
    ['$&', '$&'],
    [undefined, '1700000000'],
  ])('loads each pixel once, with the timestamp %s', async (timestamp, time) => {
    const pixel =
      '//a.test/[timestamp]/[timestamp]|| https://b.test/p ||||javascript:1||//c.test/i';
    const ads = [{ ...record, statimp: '//c.test/i', pixel, timestamp }];
    const { open } = await openFeed(() => reply({ ads }));
    await open('/a', { source, options: { displaySampleRate: 1 } });
    expect(pixels()).toEqual(['//c.test/i', `//a.test/${time}/${time}`, 'https://b.test/p']);
  });

  it('shows text as text, and uses only web URLs', async () => {
    const markup = '<img src=x> &amp; "co"';
    const ads = [
      { ...record, statlink: 'javascript:void 0' },
      { ...record, company: markup, description: markup, image: 'data:image/png,x' },
    ];
    await openFeed(() => reply({ ads }));
    expect(screen.getAllByText(markup)).toHaveLength(2);
    expect(screen.getByRole('link')).toHaveAttribute('href', record.statlink);
    expect(document.images).toHaveLength(0);
  });

  it('stops asking once the slot is gone', async () => {
    let answer = (body: unknown) => void body;
    const { show, fetch } = await openFeed(
      () => new Promise((resolve) => (answer = resolve as never)),
    );
    await show(null);
    answer(reply({ ads: [] }));
    await wait(0);
    expect(fetch).toHaveBeenCalledOnce();
    expect(fetch.mock.calls[0]?.[1].signal?.aborted).toBe(true);
  });
});

it('shows the text of any record as text, and uses only its web addresses', async () => {
  const text = fc.string({
    unit: fc.constantFrom(...'a<>&"\'', '<b>', '&lt;', '<img src=x>', '$&'),
  });
  const url = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.string({
      unit: fc.constantFrom('javascript:', 'data:', 'https:', '//a', '||', ...'/\\ \n'),
    }),
  );
  const entry = fc.record({
    company: text,
    description: text,
    image: url,
    pixel: url,
    statimp: url,
    timestamp: url,
  });
  const { open } = await startVisit();
  let visits = 0;

  await fc.assert(
    fc.asyncProperty(fc.array(fc.jsonValue({ maxDepth: 1 })), entry, async (junk, ad) => {
      const ads = [
        ...junk,
        { ...ad, statlink: 'javascript:a' },
        { ...ad, statlink: record.statlink },
      ];
      vi.stubGlobal('fetch', async () => reply({ ads }));
      await open(`/${(visits += 1)}`, { source });

      const link = screen.getByRole('link');
      expect(link).toHaveAttribute('href', record.statlink);
      expect(link.textContent).toContain(ad.company);
      expect(link.textContent).toContain(ad.description);
      expect(link.querySelector('b')).toBeNull();
      for (const { attributes } of document.querySelectorAll('img')) {
        expect(attributes.getNamedItem('src')?.value).toMatch(/^(https?:)?\/\//);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
