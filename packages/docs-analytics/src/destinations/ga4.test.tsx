import { ga4, type Ga4Options } from '@vitrine/docs-analytics';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { started } from '../testing/setup.js';

const layer = () => Reflect.get(window, 'dataLayer') as IArguments[] | undefined;
const commands = () => layer()?.map((command) => [...command]) ?? [];
const setup = (options?: Partial<Ga4Options>) =>
  started([ga4({ measurementId: 'G-1', ...options })]);

beforeEach(() => {
  localStorage.clear();
  document.head.replaceChildren();
  vi.stubGlobal('dataLayer', undefined);
});

describe('ga4', () => {
  it('loads nothing before consent, then sets up gtag in order', () => {
    const analytics = setup();
    analytics.pageView({ title: 'A', url: 'https://example.com/a/' });
    expect([layer(), document.scripts.length]).toEqual([undefined, 0]);

    analytics.setConsent('granted');
    expect(document.scripts[0]?.src).toBe('https://www.googletagmanager.com/gtag/js?id=G-1');
    expect(`${layer()?.[0]}`).toBe('[object Arguments]');
    const ads = { ad_storage: 'denied', ad_user_data: 'denied', ad_personalization: 'denied' };
    const page = { page_title: 'A', page_location: 'https://example.com/a/' };
    expect(commands()).toEqual([
      ['consent', 'default', { ...ads, analytics_storage: 'denied' }],
      ['consent', 'update', { analytics_storage: 'granted' }],
      ['js', expect.any(Date)],
      ['config', 'G-1', { send_page_view: false }],
      ['set', 'user_properties', { devicePixelRatio: 1, colorSchemeOS: 'light' }],
      ['event', 'page_view', { ...page, send_to: 'G-1' }],
    ]);
  });

  it('switches the tag off on withdrawal, and on again without a second load', () => {
    const analytics = setup();
    analytics.setConsent('granted');
    analytics.setConsent('denied');
    expect(commands().at(-1)).toEqual(['consent', 'update', { analytics_storage: 'denied' }]);
    expect(Reflect.get(window, 'ga-disable-G-1')).toBe(true);
    analytics.setConsent('granted');
    expect([Reflect.get(window, 'ga-disable-G-1'), document.scripts.length]).toEqual([false, 1]);
  });

  it("keeps the visit's campaign and referrer until consent, and then names the page before", () => {
    const referrer = vi.spyOn(document, 'referrer', 'get').mockReturnValue('https://news.test/');
    history.replaceState(null, '', '/a/?utm_source=news&email=a%40b.test&gclid=x');
    const analytics = setup();
    analytics.pageView({ title: 'A', url: 'https://example.com/a/' });
    history.replaceState(null, '', '/');
    analytics.pageView({ title: 'B', url: 'https://example.com/b/' });
    analytics.setConsent('granted');
    analytics.pageView({ title: 'C', url: 'https://example.com/c/' });
    referrer.mockRestore();

    const landing = 'https://example.com/b/?utm_source=news&gclid=x';
    const views = commands().filter(([, name]) => name === 'page_view');
    expect(views.map(([, , params]) => [params.page_referrer, params.page_location])).toEqual([
      ['https://news.test/', landing],
      [landing, 'https://example.com/c/'],
    ]);
  });

  it('loads at once, from your URL, where it needs no consent', () => {
    setup({ needsConsent: false, scriptUrl: '/gtag.js?l=1' });
    expect(document.scripts[0]?.src).toBe(`${location.origin}/gtag.js?l=1&id=G-1`);
    expect(commands().map(([name]) => name)).toEqual(['js', 'config', 'set']);
  });

  it('fits names, values and their number to the limits', () => {
    const analytics = setup({ needsConsent: false });
    const long = 'a'.repeat(2000);
    const many = Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`p${i}`, i]));
    const texts = { page_title: long, page_location: long, [long]: `a${'🎉'.repeat(60)}` };
    analytics.track(`3d-view ${long}`, { ...texts, ...many }, 0.5);
    const [, name, params] = commands().at(-1)!;
    expect(name).toBe(`x3d_view_${'a'.repeat(31)}`);
    expect(Object.keys(params)).toHaveLength(25);
    expect(params).toMatchObject({
      sample_rate: 0.5,
      page_title: 'a'.repeat(300),
      page_location: 'a'.repeat(1000),
      ['a'.repeat(40)]: `a${'🎉'.repeat(49)}`,
    });

    analytics.setUserProperties({ [long]: long, ...many });
    const user = commands().at(-1)![2];
    expect(Object.keys(user)).toHaveLength(25);
    expect(user['a'.repeat(24)]).toBe('a'.repeat(36));
  });

  it('clears a user property that is removed', () => {
    const analytics = setup({ needsConsent: false });
    analytics.setUserProperties({ plan: 'pro' });
    analytics.setUserProperties({ plan: undefined });
    expect(commands().at(-1)?.[2]).toMatchObject({ plan: null });
  });

  it('says so when it has no id', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    setup({ measurementId: '', needsConsent: false }).track('a');
    expect(`${warn.mock.calls[0]?.[1]}`).toContain('needs a measurementId');
    expect(layer()).toBeUndefined();
  });
});
