import { api } from '../api/index.js';
import { getChangesPath, listPages } from '../api/pages.js';
import type { TitleTable } from './title-table.js';

/** The title of an export's page is its name, in every language. */
export const apiTitles: TitleTable = Object.fromEntries([
  ...api.map(({ path }) => [getChangesPath(path), ['What changed in 8.9.2', '8.9.2 的变更']]),
  ...api
    .flatMap(({ path, exports = [] }) => listPages(path, exports))
    .map(({ name, pathname }) => [pathname, [name, name]]),
]);
