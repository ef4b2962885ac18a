import type { PlannedPage } from '../context.js';
import { moveTo } from './pages.js';
import type { Subject } from './subjects.js';

interface Sharing {
  byName: Map<string, PlannedPage>;
  /** The slugs of the names that have had a page to themselves. */
  released: Map<string, string>;
  groupParts?: boolean;
}

const rank = ({ isStyling, kind }: PlannedPage): number =>
  isStyling ? 0 : kind === 'component' ? 1 : 2;

/** Moves parts, and the names of data attributes, to their component's page. Each then follows it. */
export function sharePages(
  subjects: Subject[],
  pages: Map<Subject, PlannedPage>,
  { byName, released, groupParts }: Sharing,
): PlannedPage[] {
  const guests = new Map<PlannedPage, PlannedPage[]>();
  function host(owner: PlannedPage, page: PlannedPage): void {
    if (page.anchor || owner === page || guests.has(page)) return;
    if (released.has(page.name)) page.formerPaths?.unshift(page.path);
    moveTo(owner, page);
    guests.set(owner, [...(guests.get(owner) ?? []), page]);
  }

  // In the order of the library's own list, which is that of a component's anatomy.
  const byDepth = subjects.toSorted((a, b) => a.main.access.length - b.main.access.length);
  for (const subject of groupParts ? byDepth : []) {
    const { owner, isType } = subject.main;
    const [top, page] = [owner && byName.get(owner.name), pages.get(subject)];
    if (top && page && !isType) host(top, page);
  }
  for (const [{ styling }, page] of pages) {
    for (const each of styling.flatMap((subject) => pages.get(subject) ?? [])) {
      if (each.kind !== 'enum') continue;
      each.isStyling = true;
      host(page, each);
    }
  }

  const withGuests = (page: PlannedPage): PlannedPage[] => [
    page,
    ...(guests.get(page) ?? []).toSorted((a, b) => rank(a) - rank(b)).flatMap(withGuests),
  ];
  return [...pages.values()].filter(({ anchor }) => !anchor).flatMap(withGuests);
}
