import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkSite, compileSite, type CompiledSite } from '@vitrine/docs-content';
import type { NavNode } from '@vitrine/docs-core';
import { beforeAll, describe, expect, it } from 'vitest';
import { getHtml, getText, readTwin } from '../../testing/api.js';
import { getPage } from '../../testing/compile.js';
import { writeFiles } from '../../testing/temp-site.js';

const TYPES = Array.from({ length: 160 }, (_, n) => `export interface Shape${n} { side: number }`);
const FILES = {
  'content/index.md': `# Home
[A part](/api/tabs-root/#prop-loop), [an alias](/api/tabs-tabs-root/#prop-loop),
[a shared prop](/api/button/#prop-margin), [by name](api:Button.margin), [](api:Tabs.TabsRoot.loop)`,
  'content/tabbed.md': '---\ncomponents: Tabs, Button\ntabs: true\n---\n# Tabbed',
  'content/many/size.md': '# Sizes\n\n[](api:Size)',
  'src/tabs.ts': `
    /** Holds the tabs. */
    export function Root(props: { loop?: boolean }) { return null; }
    export function List(props: { wrap?: boolean }) { return null; }
    export { Root as TabsRoot };`,
  'src/index.ts': `
    export * as Tabs from './tabs';
    export interface StyleProps { margin?: number; padding?: number }
    interface Press { ${Array.from({ length: 30 }, (_, n) => `finger${n}: number`).join('; ')} }
    export function Button(props: StyleProps & { onPress?: (press: Press) => void; disableTheRippleWhenPressedTwice?: 'a<b' }) { return null; }
    export function Pick(props: { mode: 'one'; value: string } | { mode: 'many'; value: string[]; max: number; min?: number }) { return null; }
    /**
     * @example
     * \`\`\`tsx
     * notify(a && <b title="&lt;i>" />); // <script>
     * \`\`\`
     */
    export function notify(text: string): void;
    export function notify(error: Error, retry: boolean): void;
    export function notify() {}
    notify.clear = () => {};`,
  'src/many.ts': `export * as Tabs from './tabs';\nexport enum Size { Small }\nexport const LIMIT: Size = 0;\n${TYPES.join('\n')}`,
  'node_modules/grid/package.json': '{ "name": "grid", "types": "index.d.ts" }',
  'node_modules/grid/index.d.ts': 'export interface GridApi { sort: () => void; rows: number }',
  'node_modules/grid-pro/package.json': '{ "name": "grid-pro", "types": "index.d.ts" }',
  'node_modules/grid-pro/index.d.ts': `export * from 'grid';
    declare module 'grid' { interface GridApi { pin: () => void } }
    export declare function Pivot(props: { by: string }): null;`,
};
const api = [
  { path: '/api', from: './src/index.ts', groupParts: true, sharedProps: ['StyleProps'] },
  { path: '/many', from: './src/many.ts' },
  { path: '/grid', from: ['grid', 'grid-pro'], plans: { 'grid-pro': 'pro' } },
].map((entry) => ({ ...entry, importFrom: 'lib' }));

let root: string;
let site: CompiledSite;
beforeAll(async () => {
  root = realpathSync(mkdtempSync(join(tmpdir(), 'vitrine-')));
  const config = `export default ${JSON.stringify({ title: 'Acme', api })};`;
  writeFiles(root, { ...FILES, 'vitrine.config.ts': config });
  site = await compileSite({ root });
  return () => rmSync(root, { recursive: true });
});

const html = (path: string) => getHtml(getPage(site, path));
const listIds = (path: string) => html(path).match(/(?<= id=")[^"]+/g) ?? [];

it('has no dead link, whether old, generated or by name, and no id twice on a page', async () => {
  expect((await checkSite({ root })).findings).toEqual([]);
  for (const { path } of site.pages) expect(listIds(path)).toEqual([...new Set(listIds(path))]);
});

describe('parts that share a page', () => {
  it('each have a heading, under one import', () => {
    const page = getPage(site, '/api/tabs/');
    expect(page.toc.map(({ text }) => text)).toEqual(
      expect.arrayContaining(['Import', 'Tabs.Root', 'Tabs.List']),
    );
    expect(getText(page).match(/import \{.*?;/g)).toEqual(["import { Tabs } from 'lib';"]);
    expect(getText(page)).toContain('Holds the tabs.Also exported as Tabs.TabsRoot.');
  });

  it('keep their old addresses and anchors', () => {
    for (const from of ['/api/tabs-root/', '/api/tabs-tabs-root/'])
      expect(site.redirects).toContainEqual({ from, to: '/api/tabs/#tabs-root', joinsHash: true });
    expect(listIds('/api/tabs/')).toContain('tabs-root-prop-loop');
    expect(listIds('/tabbed/components-api/')).toContain('tabs-root-prop-loop');
    expect(html('/')).toContain('href="/api/tabs/#tabs-root-prop-loop"');
  });
});

it('names shared props, each with its anchor and a link to its one row', async () => {
  expect(html('/api/button/')).toContain(
    '<a id="prop-margin" href="/api/style-props/#prop-margin">margin</a>',
  );
  expect(html('/')).toContain('<a href="/api/style-props/#prop-margin">by name</a>');
  expect(await readTwin(site, '/api/button/')).toContain(
    '## Shared props\n\n- [`StyleProps`](/api/style-props/): `margin`, `padding`',
  );
  expect(getText(getPage(site, '/api/style-props/'))).toContain('Used byButton');
});

it("leaves a written page its path, and moves an enum's page and the links to it", () => {
  expect(getPage(site, '/many/size/').title).toBe('Sizes');
  expect(getPage(site, '/many/size-api/').api).toBe('enum');
  for (const path of ['/many/size/', '/many/limit/', '/many/'])
    expect(html(path)).toContain('href="/many/size-api/"');
});

it('lets a long name wrap between its words, and keeps a type as text', () => {
  expect(html('/api/button/')).toContain('>disable<wbr>The<wbr>Ripple<wbr>When<wbr>Pressed<wbr>');
  expect(html('/api/button/')).toContain('<span class="s">\'a&#60;b\'</span>');
});

it("shows a function's overloads and members, and its example as it was written", () => {
  const text = getText(getPage(site, '/api/notify/'));
  expect(text).toContain('notify(a && <b title="&lt;i>" />); // <script>');
  expect(html('/api/notify/')).toContain('<span class="c">// &#60;script&#62;</span>');
  expect(text).toMatch(
    /Overloads.*\(text: string\): void.*\(error: Error, retry: boolean\): void/s,
  );
  expect(html('/api/notify/')).toContain('<a href="#member-clear">notify.clear</a>');
});

it('says in a twin which props go with which mode', async () => {
  const twin = await readTwin(site, '/api/pick/');
  expect(twin).toMatch(/- `mode: 'many'`\. Requires: .*`max`.*\. Allows: `min`/);
  expect(twin).toContain("With `mode: 'one'`: `string`; With `mode: 'many'`: `string[]`");
  expect(twin).toContain("| `min` | `number` | (Only with `mode: 'many'`) |");
});

it('keeps plans in a twin, and calls no member of an API object required', async () => {
  const twin = await readTwin(site, '/grid/grid-api/');
  expect(twin).toContain('| `pin` | `() => void` | (**Pro**) |');
  expect(twin).not.toContain('Required');
  expect(await readTwin(site, '/grid/pivot/')).toMatch(/^# Pivot \(Pro\)\n.*\*\*Required\.\*\*/s);
});

it('lists each kind in the index, and a type that is not exported apart', () => {
  expect(getPage(site, '/api/').toc.map(({ id }) => id)).toEqual([
    'components',
    'functions',
    'interfaces',
    'related-types',
  ]);
  expect(html('/api/')).toMatch(/Related types.*>Press</);
});

it('groups a long sidebar, so that a page holds only a part of it', async () => {
  const asset = site.assets.find(({ path }) => path.startsWith('/_vitrine/navigation/'));
  const navigation: NavNode[] = JSON.parse(String(await asset?.read()));
  const outline = ({ title, children }: NavNode): unknown =>
    children ? { [title]: children.length > 10 ? children.length : children.map(outline) } : title;
  const at = (href: string) => navigation.filter((node) => node.href === href).map(outline);

  expect(at('/api/')).toEqual([
    {
      'API reference': [
        'Button',
        'notify',
        'Pick',
        'StyleProps',
        'Tabs',
        { 'Related types': ['Press'] },
      ],
    },
  ]);
  expect(at('/many/')).toEqual([
    {
      'API reference': [
        'Sizes',
        { Components: [{ Tabs: ['Tabs.List', 'Tabs.Root'] }] },
        { Enums: ['Size'] },
        { Constants: ['LIMIT'] },
        { Interfaces: [{ 'Shape0 – Shape79': 80 }, { 'Shape80 – Shape159': 80 }] },
      ],
    },
  ]);
});
