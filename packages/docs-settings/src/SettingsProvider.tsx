'use client';

import * as React from 'react';
import { createSettingsStore } from './createSettingsStore.js';
import type { SettingsStore } from './store.js';

export const SettingsContext: React.Context<SettingsStore | undefined> = React.createContext<
  SettingsStore | undefined
>(undefined);

export interface SettingsProviderProps {
  /** By default, a store with the default options. */
  store?: SettingsStore;
  children?: React.ReactNode;
}

/** Gives the hooks their store, and keeps `<html>` in step with it while mounted. */
export function SettingsProvider({ store, children }: SettingsProviderProps): React.JSX.Element {
  const [ownStore] = React.useState(() => createSettingsStore());
  const value = store ?? ownStore;
  // The store follows the browser only while subscribed to, and no child may happen to be.
  React.useLayoutEffect(() => value.subscribe(() => {}), [value]);
  return <SettingsContext value={value}>{children}</SettingsContext>;
}
