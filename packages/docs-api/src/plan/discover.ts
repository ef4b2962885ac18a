import type ts from 'typescript';
import type { Module, PlannedPage } from '../context.js';
import { listParts } from '../program/exports.js';
import { isValue } from '../program/symbols.js';
import { toSlug } from '../slug.js';
import { toPage, toPath, type Entry } from './pages.js';
import { claimSlug, listReleasedSlugs } from './released-slugs.js';
import { sharePages } from './share-pages.js';
import type { Subject } from './subjects.js';

/** `export * as Tabs` or `{ Root, List }`, which is nothing but its parts. */
export function isOnlyParts({ main }: Subject, checker: ts.TypeChecker): boolean {
  if (main.kind !== 'constant') return main.kind === 'namespace';
  const parts = listParts(main, checker).filter(({ symbol }) => isValue(symbol));
  return (
    parts.length > 0 && parts.length === checker.getTypeOfSymbol(main.symbol).getProperties().length
  );
}

/** A page for everything that a library exports. */
export function discover(
  subjects: Subject[],
  modules: Module[],
  entry: Entry,
  checker: ts.TypeChecker,
): PlannedPage[] {
  const { config } = entry;
  const released = listReleasedSlugs(modules, checker);
  const taken = new Set(released.values());
  const shown = subjects
    .filter(
      (each) =>
        !each.main.isHidden &&
        (!isOnlyParts(each, checker) || (config.groupParts && !each.main.isType)),
    )
    .sort((a, b) => (a.main.name < b.main.name ? -1 : 1));

  const pages = new Map(
    shown.map((subject) => {
      const { main, aliases } = subject;
      const slugs = [main, ...aliases].flatMap(({ name }) => released.get(name) ?? []);
      const plain = slugs.find((each) => each === toSlug(main.name));
      const slug = plain ?? released.get(main.name) ?? claimSlug(main.name, taken);
      const page = toPage(subject, slug, entry);
      if (isOnlyParts(subject, checker)) page.kind = 'namespace';
      page.formerPaths = slugs.filter((each) => each !== slug).map((each) => toPath(config, each));
      return [subject, page];
    }),
  );

  const byName = new Map(
    [...pages].flatMap(([{ main, aliases }, page]) =>
      [main, ...aliases].map(({ name }) => [name, page]),
    ),
  );
  // Such as `Stamp.UTC`, which only looked like a component.
  for (const [name, slug] of released) {
    if (!byName.has(name))
      byName.get(name.replace(/\..*/, ''))?.formerPaths?.push(toPath(config, slug));
  }

  return sharePages(subjects, pages, { byName, released, groupParts: config.groupParts });
}
