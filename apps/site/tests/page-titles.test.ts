import type { NavEntry } from '@vitrine/docs-cli';
import { describe, expect, it } from 'vitest';
import { navigation } from '../config/navigation/index.js';
import { pageTitles } from '../config/page-titles/index.js';

const { en, zh } = pageTitles;
const productKeys = Object.keys(en).filter((key) => key.startsWith('/x/'));
// The "What changed" pages are this site's own.
const pages = productKeys.filter((key) => !/-(group|subheader)$|\/changes-/.test(key));
const apiPages = pages.filter((key) => key.startsWith('/x/api/'));
const exportPages = apiPages.filter((key) => key.split('/').length > 4);

function flatten(entries: NavEntry[]): NavEntry[] {
  return entries.flatMap((entry) => [entry, ...flatten(entry.children ?? [])]);
}

describe('page titles', () => {
  it('has the same keys in both languages, none with a final slash on a path', () => {
    expect(Object.keys(zh)).toEqual(Object.keys(en));
    expect(Object.keys(en).filter((key) => /^\/.*\/$/.test(key))).toEqual([]);
  });

  it('is the only source of titles for the navigation', () => {
    const entries = flatten(navigation);

    expect(entries.filter(({ pathname = '' }) => !en[pathname] || !zh[pathname])).toEqual([]);
    expect(entries.filter((entry) => 'title' in entry)).toEqual([]);
  });

  it('has no entry that the navigation lacks', () => {
    const listed = new Set(flatten(navigation).map(({ pathname }) => pathname));
    expect(productKeys.filter((key) => !listed.has(key))).toEqual([]);
  });

  it.each([
    '/getting-started',
    '/components',
    '/customization',
    '/guides',
    '/system',
    '/discover-more',
    '/versions',
    '/styles',
    '/css-in-js',
    '/components/alert',
    '/components/pagination',
    '/components/rating',
    '/components/skeleton',
    '/components/tree-view',
    'https://mui.com/store/',
  ])('covers the general path %s', (key) => {
    expect(en[key]).toBeTruthy();
    expect(zh[key]).toBeTruthy();
  });

  it('covers every guide, API page, group and subheader of the MUI X documentation', () => {
    expect({
      guides: pages.length - apiPages.length,
      api: apiPages.length,
      groups: productKeys.filter((key) => key.endsWith('-group')).length,
      subheaders: productKeys.filter((key) => key.endsWith('-subheader')).length,
    }).toEqual({ guides: 187, api: 196, groups: 34, subheaders: 22 });
  });

  it.each([
    ['/x/api/data-grid/ai-assistant-panel-trigger', 'AiAssistantPanelTrigger'],
    ['/x/api/date-pickers/picker-day-2', 'PickerDay2'],
    ['/x/api/charts/charts-x-axis', 'ChartsXAxis'],
    ['/x/api/tree-view/tree-item', 'TreeItem'],
  ])('titles %s with its export name', (key, name) => {
    expect([en[key], zh[key]]).toEqual([name, name]);
  });

  it('translates everything but the export names', () => {
    const untranslated = Object.entries(zh).filter(([, title]) => !/\p{Script=Han}/u.test(title));

    expect(untranslated.map(([key]) => key)).toEqual(exportPages);
  });
});
