import { api } from '../../apps/site/config/api/index';
import { listPages } from '../../apps/site/config/api/pages';
import { open } from '../support/page';
import { expect, siteTest as test } from '../support/test';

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
    const html = await response.text();
    if (!html.includes('<dl><div id=')) empty.push(name);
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
