export { parseDemoHash } from './address/parseDemoHash.js';
export type { DemoHash } from './address/parseDemoHash.js';
export { createSettingsStore } from './createSettingsStore.js';
export type { Settings } from './settings.js';
export { SettingsProvider } from './SettingsProvider.js';
export type { SettingsProviderProps } from './SettingsProvider.js';
export type { SettingsStore, SettingsStoreOptions } from './store.js';
export { useResolvedMode, useSetting } from './useSetting.js';
export { useStoredChoice } from './useStoredChoice.js';
