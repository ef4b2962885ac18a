import type { Settings } from './settings.js';

export interface SettingsStoreOptions {
  /** What the server renders, and what applies until the reader chooses. */
  defaults?: Partial<Settings>;
  /**
   * The first has no prefix in URLs; each other is a first path segment.
   * @default ['en', 'zh']
   */
  languages?: readonly string[];
  /** The path that the site is served under, such as `/kit`. */
  basePath?: string;
  /** Goes to another language's address, which includes `basePath`. By default, a page load. */
  navigate?(url: string): void;
  /**
   * In seconds.
   * @default 31536000
   */
  cookieMaxAge?: number;
  /** Keeps everything in memory, and touches no storage, URL or `<html>`: for stories and playgrounds. */
  isolated?: boolean;
}

/** The one owner of a reader's preferences. Its functions need no `this`. */
export interface SettingsStore {
  readonly defaults: Readonly<Settings>;
  get<Name extends keyof Settings>(name: Name): Settings[Name];
  /** Saves a choice. An unknown value logs an error and changes nothing. */
  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void;
  /** `mode`, with `system` replaced by what the operating system prefers now. Light in print. */
  getResolvedMode(): 'light' | 'dark';
  /** A free-form choice, such as the open tab of a group of code blocks. */
  getChoice(key: string): string | undefined;
  setChoice(key: string, value: string): void;
  /**
   * Calls `listener` when a value may have changed. While it has a subscriber, the store follows
   * other tabs, the address and the operating system.
   */
  subscribe(listener: () => void): () => void;
}
