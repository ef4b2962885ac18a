import { render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import * as React from 'react';
import { expect, it } from 'vitest';
import { revealHashTarget } from '../base/hash-target.js';
import { ApiTables } from './ApiTables.js';

const row = (name: string, type: string, text: string) =>
  `<div id="${name}"><dt><a href="#${name}">${name}</a></dt><dd class="vt-api-type">${type}</dd><dd>${text}</dd></div>`;
const PROPS = [
  row('autoHeight', 'boolean', 'Follows the number of rows.'),
  row('getRowsToExport', 'Function', 'Picks.'),
  row('icon', 'JSX.Element', '选择图标'),
  row('pinned', 'PinnedRowsModel', 'Stays.'),
  row('rowsLoadingMode', 'string', 'Where.'),
  row('rows', 'object[]', 'The data.'),
  row('sx', 'object', 'Styles.'),
  row('tone', 'string', 'It throws.'),
];
const html =
  '<div><input aria-label="Filter"><span role="status" data-text="{shown} of {total}"></span></div>' +
  `<section><dl>${PROPS.join('')}</dl></section><section><dl>${row('auto', '', 'A class.')}</dl></section>`;
const listShown = () => screen.queryAllByRole('term').map(({ textContent }) => textContent);

async function filterBy(text: string) {
  render(
    <ApiTables
      block={{ type: 'api', name: 'Grid', depth: 2, sections: [], html, filterable: true }}
    />,
  );
  const all = listShown();
  await userEvent.type(screen.getByRole('textbox'), text);
  await waitFor(() => expect(screen.getByRole('status')).not.toBeEmptyDOMElement());
  return all;
}

it.each([
  ['rows', ['rows', 'rowsLoadingMode', 'getRowsToExport', 'pinned', 'autoHeight']],
  ['sx', ['sx']],
  ['JSX', ['icon']],
  ['auto', ['auto', 'autoHeight']],
  ['autoheight', ['autoHeight']],
  ['export rows', ['getRowsToExport']],
  ['图标', ['icon']],
  ['(', []],
])('ranks the rows for "%s" by name, then type, then description', async (text, names) => {
  await filterBy(text);
  expect(listShown()).toEqual(names);
  expect(screen.getByRole('status')).toHaveTextContent(`${names.length} of 9`);
});

it('makes way for a row that the address points at, even if it did so before', async () => {
  location.hash = '#sx';
  const all = await filterBy('rows');
  revealHashTarget();

  expect(screen.getByRole('textbox')).toHaveValue('');
  expect(listShown()).toEqual(all);
});
