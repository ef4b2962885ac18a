import {
  createSettingsStore,
  type SettingsStore,
  type SettingsStoreOptions,
} from '@vitrine/docs-settings';
import { onTestFinished, vi } from 'vitest';

const html = document.documentElement;

export function clearAttributes(): void {
  html.getAttributeNames().forEach((name) => html.removeAttribute(name));
}

export function attributes(): Record<string, string | null> {
  return Object.fromEntries(
    html.getAttributeNames().map((name) => [name, html.getAttribute(name)]),
  );
}

export function resetBrowser(): void {
  vi.restoreAllMocks();
  // Spies on both halves of an inherited accessor leave one of them behind.
  Reflect.deleteProperty(document, 'cookie');
  localStorage.clear();
  sessionStorage.clear();
  for (const key of ['mui-mode', 'codeVariant', 'codeStyling']) {
    document.cookie = `${key}=; path=/; max-age=0`;
  }
  window.name = '';
  history.replaceState(null, '', '/');
  clearAttributes();
}

/** A store in use, as on an open page. */
export function openPage(options?: SettingsStoreOptions): SettingsStore {
  const store = createSettingsStore(options);
  onTestFinished(store.subscribe(() => {}));
  return store;
}

export function goToHash(hash: string): void {
  history.pushState(null, '', hash);
  window.dispatchEvent(new Event('hashchange'));
}

function refuse(): never {
  throw new DOMException('Refused', 'SecurityError');
}

/** Ways in which browsers refuse to store things. */
export const block = {
  local: (): unknown => vi.spyOn(window, 'localStorage', 'get').mockImplementation(refuse),
  session: (): unknown => vi.spyOn(window, 'sessionStorage', 'get').mockImplementation(refuse),
  writes: (): unknown => vi.spyOn(Storage.prototype, 'setItem').mockImplementation(refuse),
  cookieWrites: (): unknown => vi.spyOn(document, 'cookie', 'set').mockImplementation(() => {}),
  cookies(): void {
    vi.spyOn(document, 'cookie', 'get').mockImplementation(refuse);
    vi.spyOn(document, 'cookie', 'set').mockImplementation(refuse);
  },
};

/** Returns what changes the operating system's preference. */
export function fakeSystem(dark: boolean): (dark: boolean) => void {
  const query = Object.assign(new EventTarget(), { matches: dark });
  vi.stubGlobal('matchMedia', (text: string) =>
    text === '(prefers-color-scheme: dark)' ? query : undefined,
  );
  return (matches) => Object.assign(query, { matches }).dispatchEvent(new Event('change'));
}

/** Like the real one, it delivers later, and to the other open channels of its name. */
export function fakeChannels(): Set<unknown> {
  const open = new Set<Channel>();
  class Channel {
    onmessage?: (event: { data: unknown }) => void;
    constructor(readonly name: string) {
      open.add(this);
    }
    postMessage(data: unknown) {
      for (const other of open) {
        if (other !== this && other.name === this.name)
          queueMicrotask(() => other.onmessage?.({ data }));
      }
    }
    close() {
      open.delete(this);
    }
  }
  vi.stubGlobal('BroadcastChannel', Channel);
  return open;
}
