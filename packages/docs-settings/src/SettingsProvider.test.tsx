import { act, render, renderHook } from '@testing-library/react';
import {
  SettingsProvider,
  useResolvedMode,
  useSetting,
  useStoredChoice,
} from '@vitrine/docs-settings';
import { renderToString } from 'react-dom/server';
import { beforeEach, expect, it, vi } from 'vitest';
import { attributes, fakeSystem, resetBrowser } from './testing/browser.js';

beforeEach(resetBrowser);

const inProvider = { wrapper: SettingsProvider, reactStrictMode: true };

it('hydrates with the defaults, then shows what is stored', () => {
  localStorage.setItem('mui-mode', 'dark');
  localStorage.setItem('vitrine-choice:manager', 'pnpm');
  const Status = () => (
    <p>{`${useSetting('mode')[0]} ${useResolvedMode()} ${useStoredChoice('manager')[0]}`}</p>
  );
  const page = (
    <SettingsProvider>
      <Status />
    </SettingsProvider>
  );
  const container = document.createElement('div');
  container.innerHTML = renderToString(page);
  expect(container).toHaveTextContent('system light undefined');
  const onRecoverableError = vi.fn();
  render(page, { container, hydrate: true, onRecoverableError, reactStrictMode: true });
  expect(container).toHaveTextContent('dark dark pnpm');
  expect(onRecoverableError).not.toHaveBeenCalled();
});

it('gives a value and a setter that stays the same', () => {
  const { result } = renderHook(() => useSetting('direction'), inProvider);
  const [, set] = result.current;
  act(() => set('rtl'));
  expect(result.current).toEqual(['rtl', set]);
});

it('resolves the mode live', () => {
  const setSystemDark = fakeSystem(true);
  const { result } = renderHook(useResolvedMode, inProvider);
  expect(result.current).toBe('dark');
  act(() => setSystemDark(false));
  expect(result.current).toBe('light');
});

it('keeps <html> in step even when no child reads a setting', () => {
  const setSystemDark = fakeSystem(false);
  render(<SettingsProvider />, { reactStrictMode: true });
  setSystemDark(true);
  expect(attributes()['data-mode']).toBe('dark');
});

it('names the provider when a setting is read outside it', () => {
  expect(() => renderHook(() => useSetting('mode'))).toThrow(/useSetting.*<SettingsProvider>/);
  expect(() => renderHook(useResolvedMode)).toThrow(/useResolvedMode.*<SettingsProvider>/);
});

it.each([
  ['inside', inProvider],
  ['outside', {}],
])('shares a choice among the users of its key, %s a provider', (_, options) => {
  const { result } = renderHook(
    () => [useStoredChoice('a'), useStoredChoice('a'), useStoredChoice('b')] as const,
    options,
  );
  act(() => result.current[0][1]('yarn'));
  expect(result.current.map(([value]) => value)).toEqual(['yarn', 'yarn', undefined]);
  expect({ ...localStorage }).toEqual({ 'vitrine-choice:a': 'yarn' });
});

it('keeps a choice with no key to its component', () => {
  const { result } = renderHook(
    () => [useStoredChoice(undefined), useStoredChoice(undefined)] as const,
    inProvider,
  );
  act(() => result.current[0][1]('yarn'));
  expect(result.current.map(([value]) => value)).toEqual(['yarn', undefined]);
  expect(localStorage).toHaveLength(0);
});
