import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compileSite, type CompiledSite } from '@vitrine/docs-content';
import { beforeAll, expect, it } from 'vitest';
import { SAMPLES } from '../testing/api-samples.js';
import { describeRows, getRows, getSections, getText, installReactTypes } from '../testing/api.js';
import { getPage } from '../testing/compile.js';
import { writeFiles } from '../testing/temp-site.js';

let site: CompiledSite;
beforeAll(async () => {
  const entries = Object.keys(SAMPLES).filter((file) => !/\/(root|parts)\./.test(file));
  const api = [
    ...entries.map((file) => ({ path: `/${file.split('/')[0]}`, from: `./${file}` })),
    {
      path: '/listed',
      from: './functions-missing/index.ts',
      exports: ['notify', 'Part', 'Queue', 'defaults'],
    },
  ].map((entry) => ({ ...entry, importFrom: 'lib' }));
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'vitrine-')));
  writeFiles(root, {
    ...SAMPLES,
    'content/index.md': '# Home',
    'vitrine.config.ts': `export default ${JSON.stringify({ title: 'T', api })};`,
  });
  installReactTypes(root);
  site = await compileSite({ root });
  return () => rmSync(root, { recursive: true });
});

const page = (path: string) => getPage(site, `/${path}/`);
const listPages = (library: string) =>
  site.pages
    .filter(({ path, api }) => path.startsWith(`/${library}/`) && api !== 'index')
    .map(({ title, api }) => `${api} ${title}`)
    .sort();

it.each([
  ['overload-defaults/chip', 'inset?: number = 12'],
  ['constant-default/tooltip', 'delay?: number = 350'],
  ['jsdoc-defaults/tag', "size?: 'sm' | 'md' = 'md'"],
  ['static-default-props/meter', 'max?: number = 250'],
])('shows the default in %s', (path, row) => {
  expect(describeRows(page(path))).toContain(row);
});

it.each([
  ['assigned-parts/menu-item', 'One choice of a menu.'],
  ['memo-comment/avatar', 'A round picture of a person.'],
])('finds the comment of %s', (path, description) => {
  expect(page(path).description).toBe(description);
});

it('shows the deprecation of what `memo` wraps', () => {
  expect(page('memo-comment/avatar').body[0]).toMatchObject({
    title: 'Deprecated',
    children: [{ html: expect.stringContaining('Use Portrait.') }],
  });
});

it('shows the whole of an example that has an at-rule', () => {
  expect(getText(page('at-sign-in-example/sheet'))).toContain(
    '.sheet { padding: 2em; }\n@media print {\n  .sheet { padding: 0; }\n}',
  );
});

it('follows `@inheritDoc`', () => {
  expect(getRows(page('inherit-doc/slider'))['prop-label']?.text).toBe(
    'The words above the control.',
  );
});

it.each([
  ['type-only-export', 'panel-root-2'],
  ['alias-duplicates', 'panel-panel-root'],
])('gives the component of %s one page, to which its other address leads', (library, slug) => {
  expect(listPages(library)).toEqual(['component Panel.Root']);
  expect(site.redirects).toContainEqual({
    from: `/${library}/${slug}/`,
    to: `/${library}/panel-root/`,
  });
});

it('lists the members of a union', () => {
  const [section, ...others] = getSections(page('union-type-page/picker'));
  expect(others).toEqual([]);
  expect(section?.rows.map(({ type }) => type.map(({ text }) => text).join(''))).toEqual([
    'boolean',
    'number',
    '(row: number) => boolean',
    '{ from: number; to: number }',
    '{ above: number }',
  ]);
});

it('says which props go with which mode', () => {
  const list = page('union-props/list');
  expect(getRows(list)['prop-mode']).not.toHaveProperty('required');
  expect(getRows(list)['prop-mode']).not.toHaveProperty('requiredWhen');
  expect(getText(list)).toContain("With mode: 'many', strict: true Handler<string[]>");
});

it('has a page for a function, an enum, a class, a constant and a union, listed or not', () => {
  const values = ['class Queue', 'constant defaults', 'enum Part', 'function notify'];
  expect(listPages('listed')).toEqual(values);
  expect(listPages('functions-missing')).toEqual([
    ...values,
    'interface NoticeOptions',
    'type Size',
  ]);
  expect(getText(page('listed/notify'))).toContain('function notify(text: string');
  expect(Object.keys(getRows(page('listed/queue')))).toContain('prop-add');
  expect(Object.keys(getRows(page('listed/part')))).toEqual(['member-Root']);
});

it("takes no static of a class's ancestor for a component", () => {
  expect(listPages('static-as-component')).toEqual(['class Stamp']);
});
