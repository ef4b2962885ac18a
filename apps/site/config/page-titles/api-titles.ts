import { api } from '../api/index.js';
import { listPages } from '../api/pages.js';
import type { TitleTable } from './title-table.js';

/** The title of an API page is its export's name, in every language. */
export const apiTitles: TitleTable = Object.fromEntries(
  api
    .flatMap(({ path, exports = [] }) => listPages(path, exports))
    .map(({ name, pathname }) => [pathname, [name, name]]),
);
