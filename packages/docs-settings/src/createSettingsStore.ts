import { addressIn, readLanguage } from './address/language.js';
import { parseDemoHash } from './address/parseDemoHash.js';
import { updateDemoHash } from './address/updateDemoHash.js';
import { watchAddress } from './address/watchAddress.js';
import { applyAttributes } from './applyAttributes.js';
import { attempt } from './attempt.js';
import { createChoices } from './choices.js';
import { createEmitter } from './createEmitter.js';
import { listen } from './listen.js';
import { checkValue, parseStored, resolveDefaults, STORED } from './settings.js';
import type { Settings, StoredName } from './settings.js';
import { createBrowserStorage, createMemoryStorage } from './storage/createStorage.js';
import type { SettingsStore, SettingsStoreOptions } from './store.js';

const darkQuery = () => attempt(() => window.matchMedia('(prefers-color-scheme: dark)'));

/** Makes a store. That has no side effect, so it is safe in a module's scope and on a server. */
export function createSettingsStore(options: SettingsStoreOptions = {}): SettingsStore {
  const { languages = ['en', 'zh'], basePath = '' } = options;
  const routes = { languages, basePath };
  const defaults: Settings = {
    ...resolveDefaults(options.defaults),
    userLanguage: options.defaults?.userLanguage ?? languages[0] ?? 'en',
  };
  const ownsPage = !options.isolated && typeof document !== 'undefined';
  const storage = ownsPage ? createBrowserStorage(options.cookieMaxAge) : createMemoryStorage();
  let isolatedLanguage = defaults.userLanguage;
  let seenHash = '';
  let isPrinting = false;
  /** By storage key. These outlast their hash, or following a heading link would flip each demo. */
  const fromHash = new Map<string | undefined, string>();

  function readHash() {
    if (!ownsPage || location.hash === seenHash) return false;
    seenHash = location.hash;
    const demo = parseDemoHash(seenHash);
    if (demo) fromHash.set(STORED.codeVariant.key, demo.codeVariant);
    if (demo?.codeStyling) fromHash.set(STORED.codeStyling.key, demo.codeStyling);
    return true;
  }

  function publish() {
    readHash();
    if (ownsPage) {
      updateDemoHash(store);
      seenHash = location.hash;
      applyAttributes(store);
    }
    emitter.emit();
  }

  function onStorageChange(chosenKey?: string) {
    fromHash.delete(chosenKey);
    publish();
  }

  const emitter = createEmitter(() => {
    const stops = [storage.subscribe(onStorageChange), listen(darkQuery(), 'change', publish)];
    if (!ownsPage) return stops;
    readHash();
    applyAttributes(store);
    const printStops = ['beforeprint', 'afterprint'].map((type, index) =>
      listen(window, type, () => {
        isPrinting = index === 0;
        publish();
      }),
    );
    return [...stops, ...printStops, ...watchAddress(publish)];
  });

  function getSaved(name: StoredName) {
    return parseStored(name, storage.read(STORED[name].key)) ?? defaults[name];
  }

  function get(name: keyof Settings) {
    if (name === 'userLanguage') return (ownsPage && readLanguage(routes)) || isolatedLanguage;
    if (!emitter.isActive()) readHash();
    return fromHash.get(STORED[name].key) ?? getSaved(name);
  }

  function setLanguage(language: string) {
    if (language === get('userLanguage')) return;
    if (!ownsPage) isolatedLanguage = language;
    else if (options.navigate) options.navigate(addressIn(language, routes));
    else location.assign(addressIn(language, routes));
  }

  const store: SettingsStore = {
    ...createChoices(storage),
    defaults,
    get: get as SettingsStore['get'],
    set(name: keyof Settings, value: unknown) {
      const allowed = name === 'userLanguage' ? languages : STORED[name].values;
      if (!checkValue(name, value, allowed)) return;
      if (name === 'userLanguage') {
        setLanguage(String(value));
      } else {
        // A hash that is read only after this choice would beat it.
        readHash();
        fromHash.delete(STORED[name].key);
        if (value !== getSaved(name)) {
          storage.write(STORED[name].key, String(value));
          // With subscribers, the storage has just published the change.
          if (emitter.isActive()) return;
        }
      }
      publish();
    },
    getResolvedMode() {
      // Browsers print no backgrounds, so a dark page's text would be pale on white.
      const mode = isPrinting ? 'light' : store.get('mode');
      if (mode !== 'system') return mode;
      return darkQuery()?.matches ? 'dark' : 'light';
    },
    subscribe(listener) {
      // Without the Navigation API, a newly mounted reader is the first sign of a router's move.
      if (emitter.isActive() && readHash()) publish();
      return emitter.subscribe(listener);
    },
  };
  return store;
}
