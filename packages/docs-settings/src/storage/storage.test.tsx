import { createSettingsStore, type SettingsStore } from '@vitrine/docs-settings';
import fc from 'fast-check';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { attributes, block, fakeChannels, openPage, resetBrowser } from '../testing/browser.js';

let channels: Set<unknown>;
beforeEach(() => {
  resetBrowser();
  channels = fakeChannels();
});

const CHOSEN = ['dark', 'rtl', true, 'JS', 'tailwind', 'pnpm'];

function choose(store: SettingsStore) {
  store.set('mode', 'dark');
  store.set('direction', 'rtl');
  store.set('dense', true);
  store.set('codeVariant', 'JS');
  store.set('codeStyling', 'tailwind');
  store.setChoice('manager', 'pnpm');
}

const read = (store: SettingsStore) => [
  ...(['mode', 'direction', 'dense', 'codeVariant', 'codeStyling'] as const).map(store.get),
  store.getChoice('manager'),
];

// Readers' browsers hold these literal values, so every later version has to read them.
describe('the stored format', () => {
  const LOCAL = {
    'mui-mode': 'dark',
    'vitrine-direction': 'rtl',
    'vitrine-dense': 'true',
    'vitrine-choice:manager': 'pnpm',
  };

  it('is written', () => {
    const setCookie = vi.spyOn(document, 'cookie', 'set');
    choose(openPage());
    expect({ ...localStorage }).toEqual(LOCAL);
    expect(setCookie.mock.calls.flat()).toEqual([
      'mui-mode=dark; path=/; max-age=31536000; SameSite=Lax',
      'codeVariant=JS; path=/; max-age=31536000; SameSite=Lax',
      'codeStyling=tailwind; path=/; max-age=31536000; SameSite=Lax',
    ]);
    expect([sessionStorage.length, window.name]).toEqual([0, '']);
  });

  it('is read, and loading writes nothing', () => {
    Object.entries(LOCAL).forEach(([key, value]) => localStorage.setItem(key, value));
    document.cookie = 'codeVariant=JS; path=/';
    document.cookie = 'codeStyling=tailwind; path=/';
    const writes = [vi.spyOn(document, 'cookie', 'set'), vi.spyOn(Storage.prototype, 'setItem')];
    expect(read(openPage())).toEqual(CHOSEN);
    writes.forEach((write) => expect(write).not.toHaveBeenCalled());
  });

  it.each([
    ['MUI System', 'system'],
    ['MUI%20System', 'system'],
    ['Tailwind', 'tailwind'],
    ['CSS', 'css'],
  ] as const)('reads the styling "%s"', (text, styling) => {
    document.cookie = `codeStyling=${text}; path=/`;
    const defaults = { codeStyling: styling === 'css' ? 'system' : 'css' } as const;
    expect(openPage({ defaults }).get('codeStyling')).toBe(styling);
  });

  it("holds the visit's values in session storage, else in the window's name", () => {
    block.local();
    createSettingsStore().set('dense', true);
    expect({ ...sessionStorage }).toEqual({ 'vitrine-visit': '{"vitrine-dense":"true"}' });
    block.writes();
    createSettingsStore().set('direction', 'rtl');
    expect(window.name).toBe('vitrine-visit:{"vitrine-dense":"true","vitrine-direction":"rtl"}');
    expect(sessionStorage).toHaveLength(0);
  });
});

it('takes a cookie lifetime', () => {
  const setCookie = vi.spyOn(document, 'cookie', 'set');
  openPage({ cookieMaxAge: 60 }).set('codeVariant', 'JS');
  expect(setCookie).toHaveBeenCalledWith(expect.stringContaining('max-age=60;'));
});

it("reads the mode's cookie only when local storage is empty or blocked", () => {
  document.cookie = 'mui-mode=dark; path=/';
  expect(openPage().get('mode')).toBe('dark');
  localStorage.setItem('mui-mode', 'light');
  expect(openPage().get('mode')).toBe('light');
  block.local();
  expect(openPage().get('mode')).toBe('dark');
});

it('takes junk as the default', () => {
  ['mui-mode', 'vitrine-direction', 'vitrine-dense'].forEach((key) =>
    localStorage.setItem(key, '{'),
  );
  sessionStorage.setItem('vitrine-visit', 'null');
  document.cookie = 'codeVariant=%; path=/';
  document.cookie = 'codeStyling=constructor; path=/';
  expect(read(openPage({ defaults: { mode: 'light' } }))).toEqual([
    'light',
    'ltr',
    false,
    'TS',
    'system',
    undefined,
  ]);
});

describe.each([
  [['local']],
  [['writes']],
  [['cookieWrites']],
  [['writes', 'cookieWrites']],
  [['local', 'session', 'cookies']],
] as const)('with %j blocked', (blocked) => {
  beforeEach(() => {
    localStorage.setItem('mui-mode', 'light');
    localStorage.setItem('vitrine-dense', 'false');
    document.cookie = 'codeStyling=css; path=/';
    blocked.forEach((kind) => block[kind]());
  });

  it('keeps choices over older stored values, across a page load too', () => {
    const store = openPage();
    choose(store);
    expect(read(store)).toEqual(CHOSEN);
    expect(read(createSettingsStore())).toEqual(CHOSEN);
  });
});

it('leaves a named window its name, and keeps choices for the page', () => {
  window.name = 'preview';
  block.writes();
  block.cookies();
  const store = openPage();
  choose(store);
  window.dispatchEvent(new Event('pageshow'));
  expect([read(store), window.name]).toEqual([CHOSEN, 'preview']);
});

it("forgets the visit's value once writing works again", () => {
  block.writes();
  createSettingsStore().set('mode', 'dark');
  vi.restoreAllMocks();
  createSettingsStore().set('mode', 'light');
  expect([openPage().get('mode'), window.name]).toEqual(['light', '']);
});

describe('other tabs', () => {
  it('are followed through storage events, even over a value of the visit', () => {
    sessionStorage.setItem('vitrine-visit', '{"mui-mode":"light"}');
    openPage();
    localStorage.setItem('mui-mode', 'dark');
    window.dispatchEvent(new StorageEvent('storage', { key: 'mui-mode', newValue: 'dark' }));
    expect(attributes()['data-mode']).toBe('dark');
    localStorage.clear();
    window.dispatchEvent(new StorageEvent('storage', { key: null }));
    expect(attributes()['data-mode']).toBe('light');
  });

  it('hear of cookies and of everything else', async () => {
    const other = openPage();
    expect(read(other)).not.toEqual(CHOSEN);
    choose(openPage());
    await Promise.resolve();
    expect(read(other)).toEqual(CHOSEN);
  });

  it('are caught up with after the back/forward cache, with no channel open meanwhile', () => {
    openPage();
    window.dispatchEvent(new Event('pagehide'));
    expect(channels.size).toBe(0);
    document.cookie = 'codeVariant=JS; path=/';
    window.dispatchEvent(new Event('pageshow'));
    expect([attributes()['data-code-variant'], channels.size]).toEqual(['JS', 1]);
  });

  it('are not needed: a browser without channels works', () => {
    vi.stubGlobal('BroadcastChannel', undefined);
    const store = openPage();
    choose(store);
    expect(read(store)).toEqual(CHOSEN);
  });
});

it('reads its own cookie among any others, and takes junk in it for the default', () => {
  const junk = fc.string({ unit: fc.constantFrom(...'a%="\\,中', '%E8', 'JS', 'codeVariant') });
  const others = fc.array(fc.tuple(junk, junk).map(([name, value]) => `x${name}=${value}`));
  fc.assert(
    fc.property(others, fc.oneof(fc.constant('JS'), junk), others, (before, value, after) => {
      const cookies = [...before, `codeVariant=${value}`, ...after].join('; ');
      vi.spyOn(document, 'cookie', 'get').mockReturnValue(cookies);

      expect(createSettingsStore().get('codeVariant')).toBe(value === 'JS' ? 'JS' : 'TS');
    }),
    { seed: 1, numRuns: 500 },
  );
});
