import { findNearest } from '@vitrine/docs-core';
import type { Release, Site } from '../site/site.js';

export interface ReleaseFilter {
  library?: string;
  from?: string;
  to?: string;
}

/** The numbers of a version as people write it: `v8`, `^7.29.1`, `8.x`. */
function parseVersion(text: string): number[] {
  const [numbers] = /\d+(\.\d+)*/.exec(text) ?? [];
  if (!numbers) throw new Error(`"${text}" is not a version. Write one such as 8 or 8.9.2.`);
  return numbers.split('.').map(Number);
}

/** Above 0 if a release is later than the bound. `missing` stands for the numbers that the bound leaves out. */
function compare(version: string, bound: number[], missing: number): number {
  const numbers = version.match(/\d+/g)?.slice(0, 3) ?? [];
  return numbers.map((number, at) => Number(number) - (bound[at] ?? missing)).find(Boolean) ?? 0;
}

export function listReleases(site: Site, releases: Release[]): string {
  return releases
    .map(({ library, previous, version, href, changes }) => {
      const breaking = changes.filter((change) => change.breaking).length;
      const counts = `changes: ${changes.length}, breaking: ${breaking}`;
      return `- ${library} ${previous} to ${version} (${counts}): ${site.resolveHref(href)}`;
    })
    .join('\n');
}

function findLibraries(releases: Release[], wanted: string): string[] {
  const names = [...new Set(releases.map(({ library }) => library))];
  const toKey = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  if (names.includes(wanted)) return [wanted];
  const found = names.filter((name) => toKey(name).includes(toKey(wanted)));
  if (found.length > 0) return found;
  const nearest = findNearest(wanted, names);
  const hint = nearest ? `Did you mean ${nearest}?` : `There are some for ${names.join(', ')}.`;
  throw new Error(`There are no changes for "${wanted}". ${hint}`);
}

/** The releases of a library that come after `from`, up to `to`. */
export function selectReleases(site: Site, all: Release[], filter: ReleaseFilter): Release[] {
  const libraries = filter.library && findLibraries(all, filter.library);
  const from = filter.from && parseVersion(filter.from);
  const to = filter.to && filter.to !== 'latest' && parseVersion(filter.to);
  const own = all.filter(({ library }) => !libraries || libraries.includes(library));
  const selected = own.filter(
    ({ version, previous }) =>
      (!from || compare(version, from, 0) > 0) &&
      // Snapshots skip releases, so the next one may hold changes that `to` already has.
      (!to || compare(version, to, Infinity) <= 0 || compare(previous, to, 0) < 0),
  );
  if (selected.length === 0) {
    throw new Error(`No release is in that range. There are:\n${listReleases(site, own)}`);
  }
  return selected;
}
