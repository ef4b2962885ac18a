'use client';

import * as React from 'react';
import { createChoices, type Choices } from './choices.js';
import { SettingsContext } from './SettingsProvider.js';
import { createBrowserStorage } from './storage/createStorage.js';

let standalone: Choices | undefined;

/**
 * A remembered choice, shared by every user of `key` and by other tabs; with no key, local state.
 * It is `undefined` until the reader chooses, and may name an option that the caller lacks.
 */
export function useStoredChoice(
  key: string | undefined,
): [string | undefined, (value: string) => void] {
  const choices =
    React.useContext(SettingsContext) ?? (standalone ??= createChoices(createBrowserStorage()));
  const local = React.useState<string>();
  const stored = React.useSyncExternalStore(
    choices.subscribe,
    () => (key === undefined ? undefined : choices.getChoice(key)),
    () => undefined,
  );
  const setStored = React.useCallback(
    (value: string) => {
      if (key !== undefined) choices.setChoice(key, value);
    },
    [choices, key],
  );
  return key === undefined ? local : [stored, setStored];
}
