import type { ApiRow } from '@vitrine/docs-core';
import { createTranslator } from '@vitrine/docs-i18n/translator';
import { expect, it } from 'vitest';
import { compile, getPage } from '../../testing/compile.js';
import { writeTwin } from './twin.js';

const rows: ApiRow[] = [
  {
    id: 'prop-size',
    name: 'size',
    type: [{ text: 'Size' }],
    definitions: [{ name: 'Size', type: [{ text: "'s' | 'm'" }] }],
    default: "`'s'`",
    description: 'See [sizes](/sizes/).\n\n```js\na ||\n  b\n```',
  },
  {
    id: 'prop-columns',
    name: 'columns',
    type: [{ text: 'Column', href: '/api/column/' }, { text: '[]' }],
    required: true,
    deprecated: 'Use `fields`.',
  },
];

it('writes a prop on one line of a table, with absolute links', async () => {
  const page = getPage(await compile({ 'content/index.md': '# Grid' }), '/');
  const sections = [{ kind: 'props' as const, id: 'props', title: 'Props', rows }];
  const twin = await writeTwin(
    { ...page, body: [{ type: 'api', name: 'Grid', depth: 2, html: '', sections }] },
    {
      origin: 'https://a.example',
      t: createTranslator({ language: 'en' }),
      assetsByUrl: new Map(),
    },
  );

  expect(twin.split('\n').slice(2, -1)).toEqual([
    '## Props',
    '',
    '| Name | Type | Default | Description |',
    '| - | - | - | - |',
    "| `size` | `Size` (`Size = 's' \\| 'm'`) | `'s'` | See [sizes](https://a.example/sizes/). `a \\|\\| b` |",
    '| `columns` | [`Column[]`](https://a.example/api/column/) | | **Required.** **Deprecated.** Use `fields`. |',
  ]);
}, 60_000);
