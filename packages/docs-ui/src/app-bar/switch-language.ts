import { switchLanguage, type RouteRules } from '@vitrine/docs-core';
import { getHashTarget } from '../base/hash-target.js';

const HEADINGS = 'main :is(h2, h3, h4, h5, h6)[id]:not(.vt-stage-content *)';
/** With the rows of an API table, as one section of those can be hundreds. */
const PLACES = `${HEADINGS}, main [id]:has(> dt)`;
/** A heading in this share of the window, from its top, is the one being read. */
const READING_LINE = 0.25;
/** After this long, the reader is better served by a guess. */
const TIMEOUT_MS = 3000;

/** The hash of what the reader is looking at, which is the address's only until they scroll away. */
function getReadingHash(): string {
  const target = getHashTarget();
  const box = target?.getBoundingClientRect();
  if (box && box.top >= 0 && box.top < window.innerHeight) return location.hash;
  const place = [...document.querySelectorAll(PLACES)].findLast((element) => {
    const { top, height } = element.getBoundingClientRect();
    return window.scrollY > 0 && height > 0 && top < window.innerHeight * READING_LINE;
  });
  if (place) return `#${encodeURIComponent(place.id)}`;
  return target ? '' : location.hash;
}

/** The address of the section being read, in another language whose headings have the same ids. */
export function getHrefIn(language: string, routes: RouteRules): string {
  return switchLanguage(location.pathname + location.search + getReadingHash(), language, routes);
}

/** A translated heading has another id, unless its author chose one. Its place among its peers tells it. */
function findCounterpart(id: string, translation: Document): string | undefined {
  if (translation.getElementById(id)) return undefined;
  const here = [...document.querySelectorAll(HEADINGS)];
  const there = [...translation.querySelectorAll(HEADINGS)];
  const upToIt = here.slice(0, here.findIndex((heading) => heading.id === id) + 1);
  for (const heading of upToIt.toReversed()) {
    const isPeer = ({ tagName }: Element) => tagName <= heading.tagName;
    const [own, others] = [here.filter(isPeer), there.filter(isPeer)];
    const same = translation.getElementById(heading.id);
    // Where a translation lacks a section, the nearest that can be told is better than a wrong one.
    if (same ?? own.length === others.length) return (same ?? others[own.indexOf(heading)])?.id;
  }
  return undefined;
}

/** The address of the section being read, as the page in another language names it. */
export async function findUrlIn(language: string, routes: RouteRules): Promise<URL> {
  const url = new URL(getHrefIn(language, routes), location.href);
  try {
    if (url.hash) {
      const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
      const translation = new DOMParser().parseFromString(await response.text(), 'text/html');
      const id = findCounterpart(decodeURIComponent(url.hash.slice(1)), translation);
      if (id) url.hash = encodeURIComponent(id);
    }
  } catch {
    // The same id is the best guess.
  }
  return url;
}
