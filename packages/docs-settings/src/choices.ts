import type { TextStorage } from './storage/createStorage.js';
import type { SettingsStore } from './store.js';

export type Choices = Pick<SettingsStore, 'getChoice' | 'setChoice' | 'subscribe'>;

const PREFIX = 'vitrine-choice:';

export function createChoices(storage: TextStorage): Choices {
  return {
    getChoice: (key) => storage.read(PREFIX + key),
    setChoice: (key, value) => storage.write(PREFIX + key, value),
    subscribe: storage.subscribe,
  };
}
