import { expect, it } from 'vitest';
import { compile } from '../../testing/compile.js';

const LIBRARY = `export interface Column { field: string }
type Size = { rows: 's' | 'm' };
/**
 * Shows \`rows\`.
 * @deprecated Use [Table](/).
 */
export declare function Grid(props: {
  /**
   * See [sizes](/sizes/).
   *
   * \`\`\`js
   * a ||
   *   b
   * \`\`\`
   * @default 's'
   */
  size?: Size;
  /** @deprecated Use \`fields\`. */
  columns: Column[];
}): null;`;

it("writes an export's page, with each prop on one line of a table, and absolute links", async () => {
  const { assets } = await compile(
    { 'content/index.md': '---\ncomponents: Grid\n---\n# Home', 'index.d.ts': LIBRARY },
    {
      url: 'https://a.example',
      api: [
        { path: '/api', from: './index.d.ts', importFrom: 'acme', exports: ['Grid', 'Column'] },
      ],
    },
  );
  const twin = await assets.find(({ path }) => path === '/api/grid/index.html.md').read();

  expect(twin.split('\n').filter(Boolean)).toEqual([
    '# Grid',
    'Shows `rows`.',
    '> [!WARNING]',
    '>',
    '> **Deprecated**',
    '>',
    '> Use [Table](https://a.example/).',
    '## Import',
    '```ts',
    "import { Grid } from 'acme';",
    '```',
    '## Props',
    '| Name | Type | Default | Description |',
    '| - | - | - | - |',
    '| `columns` | [`Column[]`](https://a.example/api/column/) | | **Required.** **Deprecated.** Use `fields`. |',
    "| `size` | `Size` (`Size = { rows: 's' \\| 'm' }`) | `'s'` | See [sizes](https://a.example/sizes/). `a \\|\\| b` |",
    '## Guides that use it',
    '- [Home](https://a.example/)',
  ]);
});
