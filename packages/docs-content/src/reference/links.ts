import { encodePath, findNearest } from '@vitrine/docs-core';
import { getPrefix, getRowId, isNameless } from './anchors.js';
import { toUrl } from './paths.js';
import type { Reference } from './reference.js';

/** Picks among the exports that have one name. */
type Preference = (reference: Reference) => boolean;

export interface ApiLinks {
  /** The export with this name or alias. */
  findExport(name: string, prefer?: Preference): Reference | undefined;
  /** Where `Tabs.Root`, `Button.size`, `Button#size` or `@acme/ui#Button.size` is, as a URL from the root. */
  find(target: string, prefer?: Preference): { reference: Reference; url: string } | undefined;
  /** The target that a wrong one may be a slip for. */
  suggest(target: string, prefer?: Preference): string | undefined;
}

/** The URL of each row by its name. `slots.root` tells a slot from a prop or a class of that name. */
function listMembers(reference: Reference): Map<string, string> {
  const members = new Map<string, string>();
  const add = (name: string, url: string) => members.has(name) || members.set(name, url);
  const page = `${encodePath(reference.path)}#${encodeURI(getPrefix(reference))}`;
  for (const { kind, rows } of reference.sections.filter((each) => !isNameless(each.kind))) {
    for (const row of rows) {
      const url = page + encodeURI(getRowId(kind, row));
      add(row.name, url);
      add(`${kind}.${row.name}`, url);
    }
  }
  for (const { href, props } of reference.shared ?? [])
    for (const name of props) members.set(name, getSharedUrl(href, name));
  return members;
}

/** The row of a shared prop, in the table of the type that declares it. */
export function getSharedUrl(href: string, name: string): string {
  return toUrl(`${href}${href.includes('#') ? '-' : '#'}${getRowId('props', { name })}`);
}

export function getUrl({ path, anchor }: Reference): string {
  return encodePath(path) + (anchor ? `#${encodeURI(anchor)}` : '');
}

/** Finds exports and their rows by name. */
export function createApiLinks(references: Reference[]): ApiLinks {
  const byName = new Map<string, Reference[]>();
  const add = (name: string, each: Reference) =>
    byName.set(name, [...(byName.get(name) ?? []), each]);
  // An export's own name wins over another's alias, and both over a type that is only mentioned.
  const listed = references.filter((each) => !each.isRelated);
  for (const each of listed) add(each.name, each);
  for (const each of listed) for (const { name } of each.aliases ?? []) add(name, each);
  for (const each of references) if (each.isRelated) add(each.name, each);
  const packages = new Set(references.flatMap(listPackages));

  /** Each way to read a target as an export and its member, the longest export first. */
  function read(target: string, prefer?: Preference) {
    const [before = '', after] = target.split('#');
    const from = after !== undefined && packages.has(before) && !byName.has(before) && before;
    const words = (from ? target.slice(from.length + 1) : target).split(/[.#]/);
    const readings = words.flatMap((_, index) => {
      const name = words.slice(0, words.length - index).join('.');
      const named = byName.get(name)?.filter((each) => !from || listPackages(each).includes(from));
      const reference = (prefer && named?.find(prefer)) ?? named?.[0];
      const member = words.slice(words.length - index).join('.');
      return reference ? { reference, name, member } : [];
    });
    return { readings, start: from ? `${from}#` : '', rest: words.join('.') };
  }

  return {
    findExport(name, prefer) {
      const [first] = read(name, prefer).readings;
      return first?.member === '' ? first.reference : undefined;
    },
    find(target, prefer) {
      for (const { reference, member } of read(target, prefer).readings) {
        const url = member ? listMembers(reference).get(member) : getUrl(reference);
        if (url) return { reference, url };
      }
      return undefined;
    },
    suggest(target, prefer) {
      const { readings, start, rest } = read(target, prefer);
      const [first] = readings;
      if (!first) {
        const [name = '', ...members] = rest.split('.');
        const alike = [...byName.keys()].filter((each) => each.split('.').length > members.length);
        const owner = findNearest(name, byName.keys());
        const guess = findNearest(rest, alike) ?? (owner && [owner, ...members].join('.'));
        // The name is right, and the package is not.
        return guess && (guess === rest ? guess : start + guess);
      }
      const { reference, name, member } = first;
      const parts = [...byName.keys()].filter((each) => each.startsWith(`${name}.`));
      const nearest = findNearest(member, [
        ...parts.map((part) => part.slice(name.length + 1)),
        ...listMembers(reference).keys(),
      ]);
      return nearest && `${start}${name}.${nearest}`;
    },
  };
}

function listPackages({ imports }: Reference): string[] {
  return imports.map(({ specifier }) => specifier);
}
