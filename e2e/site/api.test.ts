import { api } from '../../apps/site/config/api/index';
import { listPages } from '../../apps/site/config/api/pages';
import { open } from '../support/page';
import { expect, siteTest as test } from '../support/test';
import { listDeadEnds } from './dead-ends';

const pages = api.flatMap(({ path, exports }) => listPages(path, exports));
const indexes = api.filter(({ index }) => index !== false);

/** They are declared with no parameter. */
const WITHOUT_PROPS = ['ChartZoomSlider', 'RadarMetricLabels'];
/** Each is written as `any` in the library's declarations. */
const DECLARED_ANY = [
  'columnInputProps',
  'dateLibInstance',
  'deleteIconProps',
  'logicOperatorInputProps',
  'operatorInputProps',
  'ownerState',
  'touchRippleRef',
  'GridFilterItem.value',
  'valueInputProps',
];

test('has 194 listed API pages and 4 indexes, none empty, and no row is `any` that is not declared so', async ({
  request,
}) => {
  expect([pages.length, indexes.length]).toEqual([194, 4]);
  const empty = [];
  const anyRows = new Set();
  for (const { name, pathname } of pages) {
    const response = await request.get(`${pathname}/`);
    expect(response.status(), pathname).toBe(200);
    const html = (await response.text()).replaceAll('<wbr>', '');
    if (!/<dl[^>]*><div id=/.test(html)) empty.push(name);
    const rows = html.matchAll(
      /<dt><a [^>]*>([^<]*)<\/a>(?:(?!<\/dt>).)*<\/dt><dd class="vt-api-type"><code>any<\/code>/g,
    );
    for (const [, row] of rows) anyRows.add(row === 'value' ? `${name}.${row}` : row);
  }
  expect(empty).toEqual(WITHOUT_PROPS);
  expect(anyRows).toEqual(new Set(DECLARED_ANY));

  for (const { path, exports } of indexes) {
    const [, lists] = (await (await request.get(`${path}/`)).text()).split(/<\/?article[^>]*>/);
    for (const { pathname } of listPages(path, exports))
      expect(lists).toContain(`href="${pathname}/"`);
  }
});

test('names types as the library does, links them, and tells the plan of a row', async ({
  page,
}) => {
  await open(page, '/x/api/data-grid/data-grid/');
  await expect(page.locator('#prop-getRowClassName')).toContainText(
    '(params: GridRowClassNameParams) => string',
  );
  await expect(page.locator('#prop-density')).toContainText(
    "'compact' | 'standard' | 'comfortable'",
  );
  await expect(page.locator('#class-columnHeader')).toContainText('.MuiDataGrid-columnHeader');

  await page.locator('#prop-columns').getByRole('link', { name: 'GridColDef' }).first().click();
  await expect(page.locator('#prop-aggregable .vt-badge')).toHaveText('Premium');

  await open(page, '/x/api/date-pickers/date-picker/');
  await expect(page.locator('#prop-value')).toContainText('PickerValidDate = Dayjs');
});

const readArticle = async (request, path: string): Promise<string> =>
  (await (await request.get(path)).text()).split(/<\/?article[^>]*>/)[1];

test('has no dead end: each type in a row is a link or is explained, and no link leaves for a page that is here', async ({
  request,
}) => {
  expect(
    listDeadEnds('<div id="a"><dt>a</dt><dd class="vt-api-type"><code>Lost[]</code></dd></div>'),
  ).toEqual(['a: Lost']);
  const overview = await readArticle(request, '/x/api/');
  const paths = new Set<string>();
  for (const { path } of indexes) {
    expect(overview).toContain(`href="${path}/"`);
    for (const [own] of (await readArticle(request, `${path}/`)).matchAll(
      /(?<=href=")\/x\/api\/[^"#]+\/(?=["#])/g,
    ))
      paths.add(own);
  }
  expect(paths.size).toBeGreaterThan(pages.length);

  const deadEnds = [];
  const outside = new Set<string>();
  for (const path of paths) {
    const html = await readArticle(request, path);
    deadEnds.push(...listDeadEnds(html).map((each) => `${path}#${each}`));
    for (const [url] of html.matchAll(/(?<=href="https:\/\/mui\.com)\/[^"#]+/g)) outside.add(url);
    expect(html, path).not.toMatch(/\bTODO\b|Demos:/);
  }
  expect(deadEnds).toEqual([]);
  for (const url of outside) expect((await request.get(url)).status(), url).toBe(404);
});

test('puts the row that the filter names first', async ({ page }) => {
  await open(page, '/x/api/data-grid/data-grid/');
  await page.getByRole('searchbox', { name: 'Filter DataGrid' }).fill('rows');
  await expect(page.locator('.vt-api').getByRole('term').first()).toHaveText('rows');
});
