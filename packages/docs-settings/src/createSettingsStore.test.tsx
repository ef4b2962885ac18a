import { createSettingsStore } from '@vitrine/docs-settings';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { attributes, fakeSystem, goToHash, openPage, resetBrowser } from './testing/browser.js';

beforeEach(resetBrowser);

it('does nothing until it is used', () => {
  const spies = [
    vi.spyOn(window, 'addEventListener'),
    vi.spyOn(Storage.prototype, 'getItem'),
    vi.spyOn(document, 'cookie', 'get'),
  ];
  expect(createSettingsStore().defaults).toEqual({
    userLanguage: 'en',
    mode: 'system',
    codeVariant: 'TS',
    codeStyling: 'system',
    direction: 'ltr',
    dense: false,
  });
  spies.forEach((spy) => expect(spy).not.toHaveBeenCalled());
  expect(attributes()).toEqual({});
});

it('keeps <html> in step', () => {
  const store = openPage({ defaults: { dense: true, mode: undefined } });
  expect(attributes()).toEqual({
    'data-mode': 'light',
    dir: 'ltr',
    'data-dense': '',
    'data-code-variant': 'TS',
    'data-code-styling': 'system',
  });
  store.set('mode', 'dark');
  store.set('direction', 'rtl');
  store.set('dense', false);
  store.set('codeVariant', 'JS');
  store.set('codeStyling', 'css');
  expect(attributes()).toEqual({
    'data-mode': 'dark',
    dir: 'rtl',
    'data-code-variant': 'JS',
    'data-code-styling': 'css',
  });
});

it('follows the operating system only under `system`', () => {
  const setSystemDark = fakeSystem(false);
  const store = openPage();
  setSystemDark(true);
  expect([store.get('mode'), attributes()['data-mode']]).toEqual(['system', 'dark']);
  store.set('mode', 'light');
  setSystemDark(true);
  expect(attributes()['data-mode']).toBe('light');
});

it.each([
  ['mode', 'sepia'],
  ['userLanguage', 'fr'],
  ['dense', 'true'],
] as const)('logs an unknown %s and changes nothing', (name, value) => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  const navigate = vi.fn();
  const store = openPage({ navigate });
  store.set(name, value as never);
  expect(error).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(`"${value}"`));
  expect(store.get(name)).toBe(store.defaults[name]);
  expect([localStorage.length, document.cookie, navigate.mock.calls]).toEqual([0, '', []]);
});

it('tells a subscriber of each change until it leaves, and then lets go of the page', () => {
  const store = createSettingsStore();
  const listener = vi.fn();
  const unsubscribe = store.subscribe(listener);
  store.set('dense', true);
  unsubscribe();
  goToHash('#Basic.js');
  expect(listener).toHaveBeenCalledOnce();
  expect(attributes()['data-code-variant']).toBe('TS');
});

it('touches nothing when isolated', () => {
  localStorage.setItem('mui-mode', 'dark');
  history.replaceState(null, '', '/zh/#Basic.js');
  const navigate = vi.fn();
  const store = openPage({ isolated: true, navigate, defaults: { direction: 'rtl' } });
  const read = () => (['mode', 'userLanguage', 'codeVariant', 'direction'] as const).map(store.get);
  expect(read()).toEqual(['system', 'en', 'TS', 'rtl']);
  store.set('mode', 'light');
  store.set('userLanguage', 'zh');
  store.setChoice('manager', 'pnpm');
  expect([...read(), store.getChoice('manager')]).toEqual(['light', 'zh', 'TS', 'rtl', 'pnpm']);
  expect([{ ...localStorage }, document.cookie, attributes(), navigate.mock.calls]).toEqual([
    { 'mui-mode': 'dark' },
    '',
    {},
    [],
  ]);
});

describe('the hash', () => {
  it('beats the stored values, and writes no cookie', () => {
    document.cookie = 'codeVariant=TS; path=/';
    goToHash('#tailwind-Basic.js');
    const store = openPage();
    expect([store.get('codeVariant'), store.get('codeStyling')]).toEqual(['JS', 'tailwind']);
    expect(document.cookie).toBe('codeVariant=TS');
  });

  it('counts when it changes, and outlasts a link to a heading', () => {
    openPage();
    goToHash('#css-Basic.js');
    goToHash('#usage');
    expect(attributes()).toMatchObject({ 'data-code-variant': 'JS', 'data-code-styling': 'css' });
  });

  it('loses to a later choice, until it changes again', () => {
    goToHash('#Basic.js');
    const store = openPage();
    store.set('codeVariant', 'TS');
    store.set('dense', true);
    expect(attributes()['data-code-variant']).toBe('TS');
    goToHash('#Other.js');
    expect(store.get('codeVariant')).toBe('JS');
  });

  it.each([
    ['#Basic.js', 'codeVariant', 'TS', '#Basic.tsx'],
    ['#css-Basic.tsx', 'codeVariant', 'JS', '#css-Basic.js'],
    ['#tailwind-Basic.js', 'codeStyling', 'system', '#system-Basic.js'],
    ['#css-%E8%A1%A8.js', 'codeStyling', 'tailwind', '#tailwind-%E8%A1%A8.js'],
    ['#css-modules', 'codeStyling', 'tailwind', '#css-modules'],
    ['#next.js', 'codeVariant', 'TS', '#next.js'],
  ] as const)('%s, after a choice of %s %s, is %s', (before, name, value, after) => {
    document.body.innerHTML = '<h2 id="next.js">Next.js</h2>';
    history.replaceState({ router: 1 }, '', `/a/?b${before}`);
    const { length } = history;
    const store = openPage();
    store.set(name, value);
    expect(store.get(name)).toBe(value);
    expect(location.href).toBe(`${location.origin}/a/?b${after}`);
    expect([history.state, history.length]).toEqual([{ router: 1 }, length]);
  });

  it('is saved once the reader picks the same value', () => {
    goToHash('#Basic.js');
    openPage().set('codeVariant', 'JS');
    expect(document.cookie).toBe('codeVariant=JS');
  });

  it("is seen after a router's pushState", async () => {
    const navigation = new EventTarget();
    vi.stubGlobal('navigation', navigation);
    openPage();
    history.pushState(null, '', '/b/#Basic.js');
    navigation.dispatchEvent(new Event('currententrychange'));
    await Promise.resolve();
    expect(attributes()['data-code-variant']).toBe('JS');
  });
});
