import { attempt } from '../attempt.js';

/** The session storage key, and with a colon the prefix of `window.name`. */
export const VISIT_KEY = 'vitrine-visit';
const PREFIX = `${VISIT_KEY}:`;

function readAll(): Record<string, unknown> {
  const json = window.name.startsWith(PREFIX)
    ? window.name.slice(PREFIX.length)
    : attempt(() => sessionStorage.getItem(VISIT_KEY));
  return { ...attempt(() => JSON.parse(json ?? '')) };
}

/** A value that could not be saved in its own place earlier in this tab. */
export function readVisit(key: string): string | undefined {
  const value = readAll()[key];
  return typeof value === 'string' ? value : undefined;
}

/** Keeps a value across this tab's page loads, or forgets it. Returns whether that worked. */
export function writeVisit(key: string, value: string | undefined): boolean {
  if (readVisit(key) === value) return true;
  const json = JSON.stringify({ ...readAll(), [key]: value });
  // An older record must not outlive a failed write.
  attempt(() => sessionStorage.removeItem(VISIT_KEY));
  if (window.name.startsWith(PREFIX)) window.name = '';
  if (json === '{}') return true;
  try {
    sessionStorage.setItem(VISIT_KEY, json);
  } catch {
    // Links and scripts find a window by its name, so one that has a name keeps it.
    if (window.name) return false;
    window.name = PREFIX + json;
  }
  return true;
}
