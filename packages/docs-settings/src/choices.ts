import type { TextStorage } from './storage/createStorage.js';
import type { SettingsStore } from './store.js';

export type Choices = Pick<SettingsStore, 'getChoice' | 'setChoice' | 'subscribe'>;

export const CHOICE_PREFIX = 'vitrine-choice:';

export function createChoices(storage: TextStorage): Choices {
  return {
    getChoice: (key) => storage.read(CHOICE_PREFIX + key),
    setChoice: (key, value) => storage.write(CHOICE_PREFIX + key, value),
    subscribe: storage.subscribe,
  };
}
