import { checkSite } from '@vitrine/docs-content';
import { listBlocks } from '@vitrine/docs-core';
import { expect, it } from 'vitest';
import { compile, createSite, getFailure, getPage } from '../../testing/compile.js';
import { openSearch } from '../../testing/search.js';

const LIBRARY = `export declare function Grid(props: {
  /** How dense the rows are. */
  density?: number;
  slots?: { toolbar?: string };
}): null;`;
const CONFIG = { api: [{ path: '/api', from: './index.d.ts', importFrom: 'acme' }] };
const filesWith = (page: string) => ({ 'content/index.md': page, 'index.d.ts': LIBRARY });

it("shows an export's tables in a guide, under ids that nothing else has", async () => {
  const page = [
    '# Guide\n[Row](#grid-prop-density-1)\n## Grid props\n{{"api": "Grid"}}',
    '::::tabs\n:::tab Again\n{{"api": "Grid", "section": "props"}}\n:::\n::::',
  ].join('\n');
  const site = await compile(filesWith(page), CONFIG);
  const { body, toc } = getPage(site, '/');
  const [all, one] = listBlocks(body).filter(({ type }) => type === 'api');
  const idsOf = ({ html }) =>
    [...html.matchAll(/<(\w+) id="(.*?)"/g)].map(([, tag, id]) => `${tag}#${id}`);

  expect(toc.map(({ id }) => id)).toEqual(['grid-props']);
  expect(idsOf(all)).toEqual([
    ...['h3#grid-props-1', 'div#grid-prop-density', 'div#grid-prop-slots'],
    ...['h3#grid-slots', 'div#grid-slot-toolbar'],
  ]);
  expect(idsOf(one)).toEqual([
    'section#grid-props-2',
    'div#grid-prop-density-1',
    'div#grid-prop-slots-1',
  ]);
  // Search lists a row once, at the export's own page.
  expect(await openSearch(site).hrefs('dense')).toEqual(['/api/grid/#prop-density']);
  const twin = await site.assets.find(({ path }) => path === '/index.html.md').read();
  expect(twin).toMatch(/### Props\n\n\| Name.*\*\*Again\*\*\n\n\| Name.*How dense the rows are/s);
  expect((await checkSite({ root: createSite(filesWith(page), CONFIG) })).findings).toEqual([]);
});

it('reports an export or a table that is not there', async () => {
  const page = '# Guide\n{{"api": "Gird"}}\n{{"api": "Grid", "section": "classes"}}';
  const { diagnostics } = await getFailure(compile(filesWith(page), CONFIG));
  expect(diagnostics).toContainEqual(
    expect.objectContaining({ code: 'api-export', line: 2, hint: 'Did you mean "Grid"?' }),
  );
  const { warnings } = await compile(filesWith(page.replace('Gird', 'Grid')), CONFIG);
  expect(warnings).toMatchObject([{ line: 3, hint: 'Its tables are: props, slots.' }]);
});

it('reports a table on a site that has no reference', async () => {
  const { diagnostics } = await getFailure(compile(filesWith('{{"api": "Grid"}}')));
  expect(diagnostics).toMatchObject([{ code: 'api-export', file: 'content/index.md', line: 1 }]);
});
