import { attempt } from '../attempt.js';
import { STORED } from '../settings.js';

const isCookieOnly = (key: string) =>
  key === STORED.codeVariant.key || key === STORED.codeStyling.key;
const hasCookie = (key: string) => isCookieOnly(key) || key === STORED.mode.key;

function readCookie(key: string): string | undefined {
  return attempt(() =>
    decodeURIComponent(document.cookie.match(`(?:^|; *)${key}=([^;]*)`)?.[1] ?? ''),
  );
}

/** Reads a key from where it outlives the visit: local storage, else its cookie if it has one. */
export function readLasting(key: string): string | undefined {
  const local = isCookieOnly(key) ? undefined : attempt(() => localStorage.getItem(key));
  return (local || !hasCookie(key) ? local : readCookie(key)) ?? undefined;
}

/** Returns whether the value's own place took it; a mirror does not count. */
export function writeLasting(key: string, value: string, cookieMaxAge: number): boolean {
  if (hasCookie(key)) {
    attempt(() => {
      document.cookie = `${key}=${value}; path=/; max-age=${cookieMaxAge}; SameSite=Lax`;
    });
  }
  // A refused cookie throws nothing, so only reading back tells.
  if (isCookieOnly(key)) return readCookie(key) === value;
  attempt(() => localStorage.setItem(key, value));
  return attempt(() => localStorage.getItem(key)) === value;
}
