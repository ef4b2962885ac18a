import { fireEvent, render, screen } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { recorder, started } from './testing/setup.js';

function setup() {
  const record = recorder(false);
  return { ...record, analytics: started([record.destination]) };
}

describe('page views', () => {
  it('carry the title, the absolute canonical URL and the product', () => {
    const { analytics, events } = setup();
    const params = { productId: 'grid', productCategoryId: null };
    analytics.pageView({ title: 'Rows', url: '/rows/#top', params });
    const page_location = `${location.origin}/rows/`;
    expect(events).toStrictEqual([
      { name: 'page_view', params: { page_title: 'Rows', page_location, productId: 'grid' } },
    ]);
  });

  it('count going back, and not a hash change', () => {
    const { analytics, events } = setup();
    for (const [title, path] of Object.entries({ A: '/a', Hash: '/a#b', B: '/b', Back: '/a#b' })) {
      history.pushState(null, '', path);
      analytics.pageView({ title });
    }
    expect(events.map(({ params }) => params.page_title)).toEqual(['A', 'B', 'Back']);
  });

  it('count two pages that share a canonical URL', () => {
    const { analytics, events } = setup();
    for (const path of ['/a/', '/zh/a/']) {
      history.pushState(null, '', path);
      analytics.pageView({ title: 'A', url: 'https://example.com/a/' });
    }
    expect(events).toHaveLength(2);
  });

  it('count a page that the browser restores from its cache', () => {
    const { analytics, events } = setup();
    analytics.pageView({ title: 'A' });
    fireEvent(window, new PageTransitionEvent('pageshow', { persisted: false }));
    expect(events).toHaveLength(1);
    fireEvent(window, new PageTransitionEvent('pageshow', { persisted: true }));
    expect(events).toHaveLength(2);
  });
});

describe('user properties', () => {
  it('are sent when they change', () => {
    const { analytics, users } = setup();
    for (const codeVariant of ['TS', 'TS', 'JS', undefined]) {
      analytics.setUserProperties({ codeVariant });
    }
    expect(users.map((user) => user.codeVariant)).toEqual([undefined, 'TS', 'JS', undefined]);
  });

  it('follow the pixel ratio and the system’s scheme', () => {
    const queries: Record<string, EventTarget> = {};
    const change = (query: string, matches: boolean) =>
      Object.assign(queries[query]!, { matches }).dispatchEvent(new Event('change'));
    vi.stubGlobal('matchMedia', (query: string) => (queries[query] = new EventTarget()));
    vi.stubGlobal('devicePixelRatio', 1.25);
    const { users } = setup();
    change('(prefers-color-scheme: dark)', true);
    vi.stubGlobal('devicePixelRatio', 2);
    change('(resolution: 1.25dppx)', false);
    vi.stubGlobal('devicePixelRatio', 2.625);
    change('(resolution: 2dppx)', false);
    expect(users).toEqual([
      { devicePixelRatio: 1.3, colorSchemeOS: 'light' },
      { devicePixelRatio: 1.3, colorSchemeOS: 'dark' },
      { devicePixelRatio: 2, colorSchemeOS: 'dark' },
      { devicePixelRatio: 2.6, colorSchemeOS: 'dark' },
    ]);
  });
});

describe('clicks', () => {
  it('are named after the nearest marked element, until analytics stops', () => {
    const { events, analytics } = setup();
    render(
      <div data-ga-event-category="page">
        <button
          data-ga-event-category="demo"
          data-ga-event-action="copy"
          data-ga-event-label="Grid"
        >
          <b onClick={(event) => event.stopPropagation()}>Copy</b>
        </button>
      </div>,
    );
    fireEvent.click(screen.getByText('Copy'));
    fireEvent.click(document.body);
    analytics.stop();
    fireEvent.click(screen.getByText('Copy'));
    expect(events).toStrictEqual([
      { name: 'demo', params: { eventAction: 'copy', eventLabel: 'Grid' } },
    ]);
  });

  it.each([
    ['0', 0, []],
    ['0.25', 0.249, [0.25]],
    ['0.25', 0.25, []],
    ['1', 0.999, [undefined]],
    ['junk', 0.999, [undefined]],
  ])('keep the fraction %s: a draw of %s', (split, random, rates) => {
    const { events } = setup();
    vi.spyOn(Math, 'random').mockReturnValue(random);
    render(<button data-ga-event-category="demo" data-ga-event-split={split} />);
    fireEvent.click(screen.getByRole('button'));
    expect(events.map(({ sampleRate }) => sampleRate)).toEqual(rates);
  });
});

it('records an ad event’s rate, and does not sample it again', () => {
  const { analytics, events } = setup();
  vi.spyOn(Math, 'random').mockReturnValue(0.9);
  analytics.trackAd({ action: 'display', label: 'house-body-top-image', sampleRate: 0.1 });
  const params = { eventAction: 'display', eventLabel: 'house-body-top-image' };
  expect(events).toEqual([{ name: 'ad', params, sampleRate: 0.1 }]);
});

it('keeps a failing destination from the page and from the others, and warns once', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const fail = () => {
    throw new Error('down');
  };
  const unstarted = vi.fn();
  const { destination, events } = recorder(false);
  const analytics = started([
    { needsConsent: false, start: fail, send: unstarted },
    { needsConsent: false, setUserProperties: fail, send: fail },
    { needsConsent: false, send: async () => fail() },
    { needsConsent: false, send: (event) => delete event.params.query },
    destination,
  ]);
  analytics.track('search', { query: 'a' });
  analytics.track('search', { query: 'b' });
  await new Promise((resolve) => setTimeout(resolve));
  expect(events.map(({ params }) => params.query)).toEqual(['a', 'b']);
  expect(unstarted).not.toHaveBeenCalled();
  expect(warn).toHaveBeenCalledTimes(3);
});
