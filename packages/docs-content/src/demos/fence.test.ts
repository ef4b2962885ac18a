import { join } from 'node:path';
import { checkSite, compileSite, openSite } from '@vitrine/docs-content';
import { expect, it } from 'vitest';
import { compilePage, fence, problemAt } from '../pages/testing/compile-page.js';
import { openSearch } from '../testing/search.js';
import { writeFiles } from '../testing/temp-site.js';
import { compileDemo, createDemoSite, failureOf, findBlocks } from './testing/compile-demo.js';

const COUNTER = `import { start } from './Counter';

export default function Counter() {
  const wheelbarrows: number = start;
  return <p>{wheelbarrows}</p>;
}`;
const home = (info: string, code: string) => ({
  'content/index.md': `# Home\n\n${fence(info, code)}`,
});
const START = { 'content/Counter.ts': 'export const start = 1;\n' };

it('is a demo with options and imports, whose source is in the search and the twin', async () => {
  const { root, site, block, module, code } = await compileDemo({
    ...home(
      'tsx demo height={300} bg="inline" iframe defaultCodeOpen=false maxWidth=20rem',
      COUNTER,
    ),
    ...START,
  });
  expect(block).toMatchObject({ name: 'Counter', id: 'Counter' });
  expect(block.options).toEqual({
    height: 300,
    bg: 'inline',
    iframe: true,
    defaultCodeOpen: false,
    maxWidth: '20rem',
  });
  expect(module).toMatchObject({ editable: true });
  expect(module?.written).toContainEqual({ file: join(root, 'content/Counter.ts') });
  expect(code('TS')).toEqual({
    'CounterDemo.tsx': `${COUNTER}\n`,
    'Counter.ts': START['content/Counter.ts'],
  });
  expect(code('JS')['CounterDemo.jsx']).toContain('const wheelbarrows = start;');
  expect(await openSearch(site).hrefs('wheelbarrows')).toEqual(['/']);
  expect(await site.assets.find(({ path }) => path === '/index.html.md')?.read()).toContain(
    COUNTER,
  );
});

it('is named by its title, else by its export, and each has a module of its own', async () => {
  const fences = ['jsx demo title="src/My list.jsx"', 'js demo', 'js demo'].map((info, n) =>
    fence(info, `export default () => ${n};`),
  );
  const site = await compileSite({
    root: createDemoSite({
      'content/a.mdx': `<Callout>\n\n${fences.join('\n')}\n</Callout>`,
      'content/index.md': '',
    }),
  });
  expect(findBlocks(site.pages)).toMatchObject([
    { id: 'My-list' },
    { id: 'Demo' },
    { id: 'Demo-1' },
  ]);
  expect(site.modules).toHaveLength(3);
});

it.each([
  [
    'export default () => (\n  <p>\n);',
    /^content\/index.md:5: .* content\/index.md:5 has a syntax error/,
  ],
  ["\nimport './gone';\nexport default 1;", /^content\/index.md:5: .* imports ".\/gone"/],
  [
    "import './broken';\nexport default 1;",
    /^content\/index.md:3: .* content\/broken.ts:9 has a syntax/,
  ],
  ['<p>Hello</p>', /^content\/index.md:3: .* has no default export/],
])('has a mistake in %j named by its line in the page', async (code, message) => {
  const files = { ...home('tsx demo', code), 'content/broken.ts': `${'\n'.repeat(8)}const a = ;` };
  expect(await failureOf(files)).toMatch(message);
});

it('is type-checked as a file is, at the lines of the file that has it', async () => {
  const root = createDemoSite({
    'content/index.md': `{{"include": "../parts/a.md"}}\n\n${fence('jsx demo', "import Used from './Used';\nexport default () => Used.nothing;")}`,
    'content/Used.jsx': 'export default 1;',
    'parts/a.md': `Text\n\n${fence('tsx demo', "import { n } from './n';\nexport default (): string => n;")}`,
    'parts/n.ts': 'export const n = 1;',
  });
  const { findings, counts } = await checkSite({ root });
  expect(findings).toMatchObject([{ code: 'type', file: 'parts/a.md', line: 5 }]);
  expect(counts.demos).toBe(2);
});

it('follows an edit in a live site, as the same module', async () => {
  const root = createDemoSite(home('jsx demo', 'export default () => 1;'));
  const live = openSite({ root });
  await live.open('/');
  const [before] = (await live.view()).site.modules;
  writeFiles(root, { 'content/index.md': fence('jsx demo', 'export default () => 2;') });
  await live.invalidate([{ path: join(root, 'content/index.md'), edited: true }]);
  expect((await live.view()).site.modules).toMatchObject([
    { id: before.id, written: ['export default () => 2;\n'] },
  ]);
});

it('stays code as a tab, or in a language that cannot run, and warns of what it cannot use', async () => {
  const page = await compilePage(
    `${fence('css demo', 'a {}')}${fence('jsx demo hieght=1', 'export default 1;')}<codeblock>\n${fence('tsx demo', 'a')}</codeblock>`,
  );
  expect(page.html).toBe('[code][demo][code-tabs]');
  expect(page.warnings).toEqual([
    problemAt(1, 'cannot be a demo'),
    problemAt(4, 'unknown option "hieght"'),
  ]);
});
