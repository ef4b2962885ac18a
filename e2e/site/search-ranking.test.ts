import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { listMisses, QUERY_SETS } from '../../bench/search/score.js';
import { createSearch } from '../../packages/docs-core/dist/search.js';
import { SITE } from '../support/vitrine';

/** The built site's index, with no browser. */
function openIndex(language: string) {
  const root = join(SITE, 'out/_vitrine/search');
  const folder = readdirSync(root).find((name) => name.startsWith(`${language}.`));
  const search = createSearch(async (name) =>
    JSON.parse(readFileSync(join(root, folder, name), 'utf8')),
  );
  return async (query: string) => (await search(query)).results.map(({ href }) => href);
}

for (const [name, queries] of Object.entries(QUERY_SETS)) {
  test(`nine in ten of the ${name} questions have their page in the first three`, async () => {
    const misses = await listMisses(queries, openIndex(queries[0].lang));
    expect(misses.length, misses.join('\n')).toBeLessThanOrEqual(queries.length / 10);
  });
}

test('an exact name leads to its row or its page', async () => {
  const find = openIndex('en');
  const names = ['onRowClick', 'MuiDataGrid-cell', 'GridColDef', 'DataGridPro onRowClick'];
  expect(await Promise.all(names.map(async (name) => (await find(name))[0]))).toEqual([
    '/x/api/data-grid/data-grid/#prop-onRowClick',
    '/x/api/data-grid/data-grid/#class-cell',
    '/x/api/data-grid/grid-col-def/',
    '/x/api/data-grid/data-grid-pro/#prop-onRowClick',
  ]);
});
