'use client';
import * as React from 'react';

const subscribe = () => () => {};

/** `false` in the server's HTML, which has to work without scripts. */
export function useHydrated(): boolean {
  return React.useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
}
