import type { TitleTable } from './title-table.js';

/**
 * The titles of a product's API pages, from its export names separated by white space. A title is
 * the name itself in every language, and `PickerDay2` is the page `{root}/picker-day-2`.
 */
export function apiTitles(root: string, names: string): TitleTable {
  return Object.fromEntries(
    names
      .trim()
      .split(/\s+/)
      .map((name) => [
        `${root}/${name.replace(/\B(?=[A-Z\d])/g, '-').toLowerCase()}`,
        [name, name],
      ]),
  );
}
