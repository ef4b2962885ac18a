import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compileSite, type CompiledSite } from '@vitrine/docs-content';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { LIBRARY } from '../testing/api-library.js';
import { describeRows, getHtml, getRows, getSections, installReactTypes } from '../testing/api.js';
import { getPage } from '../testing/compile.js';
import { writeFiles } from '../testing/temp-site.js';

let root: string;
let site: CompiledSite;
const page = (slug: string) => getPage(site, `/api/${slug}/`);

// One program for all of these, as creating it is what takes time.
beforeAll(async () => {
  root = realpathSync(mkdtempSync(join(tmpdir(), 'vitrine-')));
  const api = [{ path: '/api', from: ['./src/index.tsx', './src/Note.tsx'] }];
  writeFiles(root, {
    ...LIBRARY,
    'content/index.md': '# Home',
    'vitrine.config.ts': `export default ${JSON.stringify({ title: 'Acme', api })};`,
  });
  installReactTypes(root);
  site = await compileSite({ root });
}, 120_000);
afterAll(() => rmSync(root, { recursive: true, force: true }));

describe('the API reference', () => {
  it('has a page for each export and part, and for nothing else', () => {
    expect(
      site.pages.filter(({ api }) => api).map(({ api, title, path }) => `${api} ${title} ${path}`),
    ).toEqual([
      'index API reference /api/',
      'component Badge /api/badge/',
      'component Box /api/box/',
      'interface Column /api/column/',
      'constant Context /api/context/',
      'constant LIMIT /api/limit/',
      'component Legacy /api/legacy/',
      'type Lookup /api/lookup/',
      'component Menu /api/menu/',
      'component Menu.Item /api/menu-item/',
      'type Message /api/message/',
      'component Note /api/note/',
      'component Save /api/save/',
      'component Select /api/select/',
      'component Table /api/table/',
      'component Tabs.Root /api/tabs-root/',
      'function format /api/format/',
      'hook useCounter /api/use-counter/',
    ]);
  });

  it.each([
    ['a default-exported forwardRef with an index signature', 'note', ["tone?: 'calm'"]],
    ['a polymorphic `as`', 'box', ["as?: React.ElementType = 'div'", 'gap?: number']],
    ['variants from cva', 'badge', ["tone?: 'info' | 'danger' | null = 'info'"]],
    ['a part of a namespace', 'tabs-root', ['loop?: boolean = true']],
    ['a static part', 'menu-item', ['inset?: number = 2']],
    ['a class', 'legacy', ['title: string']],
  ])('reads %s', (_, slug, rows) => {
    expect(describeRows(page(slug))).toEqual(rows);
  });

  it('shows every form of a union of props, and when one is required', () => {
    expect(describeRows(page('select'))).toEqual([
      "mode: 'one' | 'many'",
      'value: string | string[]',
      'max?: number',
    ]);
    expect(getRows(page('select'))['prop-max']?.requiredWhen).toBe("mode: 'many'");
  });

  it("lists a wrapper's own props first, and names what it inherits", () => {
    expect(
      getSections(page('save')).map(({ title, note, rows }) => [
        title,
        note,
        rows.map(({ name }) => name),
      ]),
    ).toEqual([
      ['Props', undefined, ['busy']],
      ['Inherited from base', 'Declared by `ButtonProps`.', ['ripple']],
    ]);
    expect(getHtml(page('save'))).toContain('attributes of an <code>HTMLButtonElement</code>');
  });

  it('writes types as their author did, with what is generic filled in, and ends recursive ones', () => {
    expect(describeRows(page('table'))).toEqual([
      'columns: Column[]',
      'classes?: { root?: string }',
      'data?: Json',
      'dense?: boolean',
      "getId?: (row: R, index: number) => string = The row's id.",
      'loop?: typeof loop',
      'missing?: Missing',
      'onChange?: (value: Date | null, all: Date[]) => void',
      'range?: Range',
      "size?: 'small' | 'large' = 'small'",
      'slots?: { row?: React.ElementType }',
      'value?: Date',
      "row?: React.ElementType = 'tr'",
      'root?: ',
    ]);
  });

  it('links a type that has a page, and explains a short one that has none', () => {
    const rows = getRows(page('table'));

    expect(rows['prop-columns']?.type).toEqual([
      { text: 'Column', href: '/api/column/' },
      { text: '[]' },
    ]);
    expect(rows['prop-range']?.definitions).toEqual([
      { name: 'Range', type: [{ text: '{ from: number; to: number }' }] },
    ]);
    expect(rows['prop-data']?.definitions?.[0]?.type).toEqual([
      { text: 'string | Json[] | { [key: string]: Json }' },
    ]);
  });

  it('reads comments as Markdown, with their links and tags', () => {
    const rows = getRows(page('table'));

    expect(rows['prop-columns']?.description).toBe(
      'What to show: see [`Column`](/api/column/), [the select](/api/select/) and `Nothing`.',
    );
    expect(rows['prop-getId']?.description).toBe('Names a row.\n\n- `row`: The row.');
    expect(rows['prop-dense']?.deprecated).toBe('Use `size`.');
    expect(page('table').description).toBe('Shows rows.');
    expect(getHtml(page('table'))).not.toContain('acme.example');
  });

  it("keeps a comment's HTML as text", () => {
    expect(getRows(page('table'))['prop-data']?.text).toBe(
      'Not <script>alert(1)</script>, nor this.',
    );
    expect(getHtml(page('table'))).not.toMatch(/<script|javascript:/);
  });

  it('gives every row and section an anchor, and the sections a place in the contents', () => {
    const table = page('table');
    const ids = [...getHtml(table).matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);

    expect(table.toc.map(({ id }) => id)).toEqual(['import', 'props', 'slots', 'classes']);
    expect(ids.toSorted()).toEqual(
      [...table.toc.map(({ id }) => id), ...Object.keys(getRows(table))].sort(),
    );
  });

  it("shows a hook's signature, parameters and result", () => {
    const hook = page('use-counter');

    expect(describeRows(hook)).toEqual([
      'start: number',
      'options?: { step?: number } = {}',
      'options.step?: number = 1',
      'add?: () => void',
      'count?: number',
    ]);
    expect(getRows(hook)['parameter-start']?.text).toBe('The first count.');
    expect(getHtml(hook).replace(/<[^>]+>/g, '')).toContain(
      'function useCounter(start: number, options?: {',
    );
  });

  it.each([
    ['tabs-root', "import { Tabs } from '@acme/ui';"],
    ['note', "import Note from '@acme/ui';"],
    ['column', "import type { Column } from '@acme/ui';"],
  ])('shows how to import %s', (slug, line) => {
    expect(getHtml(page(slug)).replace(/<[^>]+>/g, '')).toContain(line);
  });
});
