'use client';

import * as React from 'react';
import type { Settings } from './settings.js';
import { SettingsContext } from './SettingsProvider.js';

function useStore(hook: string) {
  const store = React.useContext(SettingsContext);
  if (!store) throw new Error(`Vitrine: ${hook}() must be used inside <SettingsProvider>.`);
  return store;
}

/** A setting and its setter. On the server and during hydration, the value is the default. */
export function useSetting<Name extends keyof Settings>(
  name: Name,
): [Settings[Name], (value: Settings[Name]) => void] {
  const store = useStore('useSetting');
  const value = React.useSyncExternalStore(
    store.subscribe,
    () => store.get(name),
    () => store.defaults[name],
  );
  return [value, React.useCallback((next) => store.set(name, next), [store, name])];
}

/** The mode on screen, which under `system` follows the operating system. */
export function useResolvedMode(): 'light' | 'dark' {
  const store = useStore('useResolvedMode');
  return React.useSyncExternalStore(store.subscribe, store.getResolvedMode, () =>
    store.defaults.mode === 'dark' ? 'dark' : 'light',
  );
}
