import { readFileSync } from 'node:fs';
import { diffSnapshots, parseSnapshot } from '@vitrine/docs-api/changes';
import { expect, it } from 'vitest';

function compare(product: string) {
  const [before, after] = ['7.29.1', '8.9.2'].map((version) =>
    parseSnapshot(
      readFileSync(new URL(`../releases/${product}/${version}.json`, import.meta.url), 'utf8'),
    ),
  );
  const changes = diffSnapshots(before, after);
  return (name: string, kind: string) =>
    changes
      .filter((each) => each.export === name && each.kind === kind)
      .map(({ member }) => member);
}

it('has the props that DataGrid lost and gained', () => {
  const list = compare('data-grid');
  expect(list('DataGrid', 'removed').filter((name) => !name.includes('.'))).toEqual([
    'indeterminateCheckboxAction',
    'resetPageOnSortFilter',
    'rowPositionsDebounceMs',
    'unstable_rowSpanning',
  ]);
  expect(list('DataGrid', 'added')).toEqual(expect.arrayContaining(['showToolbar', 'rowSpanning']));
});

it.each([
  ['charts', 'BarChart', 'removed', 'leftAxis'],
  ['date-pickers', 'DatePicker', 'changed', 'enableAccessibleFieldDOMStructure'],
  ['tree-view', 'RichTreeView', 'added', 'selectionPropagation'],
])('has what the migration guide of %s tells', (product, name, kind, member) => {
  expect(compare(product)(name, kind)).toContain(member);
});
