import { createEmitter } from '../createEmitter.js';
import { listen } from '../listen.js';
import { readLasting, writeLasting } from './lasting.js';
import { createTabs, type Change } from './tabs.js';
import { readVisit, writeVisit } from './visit.js';

/** Texts by key. Nothing here throws. */
export interface TextStorage {
  read(key: string): string | undefined;
  write(key: string, value: string): void;
  /** The listener gets the key when the reader chose a value, in this tab or another. */
  subscribe(listener: (key?: string) => void): () => void;
}

export function createMemoryStorage(): TextStorage {
  const texts = new Map<string, string>();
  const { subscribe, emit } = createEmitter<string>(() => []);
  return {
    read: (key) => texts.get(key),
    write(key, value) {
      texts.set(key, value);
      emit(key);
    },
    subscribe,
  };
}

export function createBrowserStorage(cookieMaxAge: number = 31_536_000): TextStorage {
  const tabs = createTabs();
  /** What not even the visit's record would take. */
  const unsaved = new Map<string, string>();
  /** React reads on every render, and cookies are slow. Valid only while we hear of changes. */
  const cache = new Map<string, string | undefined>();

  function keepForVisit(key: string, value: string | undefined) {
    unsaved.delete(key);
    if (!writeVisit(key, value) && value !== undefined) unsaved.set(key, value);
  }

  function accept({ key, value, saved }: Change) {
    keepForVisit(key, saved ? undefined : value);
    // Another tab's message can arrive before its write shows here.
    cache.set(key, value);
    emitter.emit(key);
  }

  function reread() {
    cache.clear();
    emitter.emit();
  }

  const emitter = createEmitter<string>(() => {
    cache.clear();
    return [
      tabs.hear(accept),
      listen(window, 'pageshow', reread),
      listen(window, 'storage', ({ key, newValue }: StorageEvent) => {
        if (key && newValue === readLasting(key)) keepForVisit(key, undefined);
        reread();
      }),
    ];
  });

  return {
    read(key) {
      if (!emitter.isActive() || !cache.has(key)) {
        // The visit's value is there because a write failed, so any lasting one is older.
        cache.set(key, unsaved.get(key) ?? readVisit(key) ?? readLasting(key));
      }
      return cache.get(key);
    },
    write(key, value) {
      const change = { key, value, saved: writeLasting(key, value, cookieMaxAge) };
      tabs.tell(change);
      accept(change);
    },
    subscribe: emitter.subscribe,
  };
}
