import { createRequire } from 'node:module';
import { checkSite, openSite } from '@vitrine/docs-content';
import { listBlocks } from '@vitrine/docs-core';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { compile, createSite, getFailure, getPage } from '../../testing/compile.js';
import { openSearch } from '../../testing/search.js';

const PARTS = `import type { ReactNode } from 'react';
export const Box = ({ children }: { children?: ReactNode; size?: number }) => <div>{children}</div>;
export const Chip = ({ children }: { children?: ReactNode }) => <b>{children}</b>;
export const count = 3;
`;
const IMPORT = "import { Box, Chip, count } from './parts';\n\n";

const filesWith = (source, files = {}) => ({
  'content/page.mdx': source,
  'content/parts.tsx': PARTS,
  ...files,
});

async function read(source, files?, config?) {
  const site = await compile(filesWith(source, files), config);
  const page = getPage(site, '/page/');
  const html = listBlocks(page.body)
    .map(
      (block) =>
        block.html ?? (typeof block.content === 'string' ? block.content : (block.text ?? '')),
    )
    .join('');
  const twin = String(await site.assets.find(({ path }) => path === '/page/index.html.md').read());
  const code = site.modules
    .map(({ written = [] }) => written.map((part) => (part.file ? '"file"' : part)).join(''))
    .join('');
  const parts = listBlocks(page.body).filter(({ type }) => type === 'jsx');
  return { site, page, html, twin, code, parts };
}

const errorsOf = async (source, files?, config?) =>
  (await getFailure(compile(filesWith(source, files), config))).diagnostics;

describe('what is constant', () => {
  it('gives the page that the same Markdown gives', async () => {
    const source =
      '# Title\n\n## Sorting {#sort}\n\n:::info\nA **note**.\n:::\n\n{{"demo": "A.tsx"}}\n\n| a |\n| - |\n| b |\n\n```ts\nlet a;\n```\n';
    const site = await compile({
      'content/a.md': source,
      'content/b.mdx': source,
      'content/A.tsx': 'export default () => null;',
    });
    const [md, mdx] = ['/a/', '/b/'].map((href) => getPage(site, href));
    expect([mdx.body, mdx.toc]).toEqual([md.body, md.toc]);
    expect(mdx.toc).toEqual([{ id: 'sort', text: 'Sorting', depth: 2 }]);
  });

  it.each([
    ['export const v = { major: 2 };\n\nIn {`v${v.major + 1}`}.', '<p>In v3.</p>'],
    [
      '---\nowner: Ada\n---\n\n{frontmatter.owner} {frontMatter.other ?? "alone"}',
      '<p>Ada alone</p>',
    ],
    ['A {"<b>"} and {/* no */}{null}{false}{0}.', '<p>A &lt;b> and 0.</p>'],
    [
      '<div style={{ marginTop: 4, opacity: 0.5, "--x": 1 }} className="a b" aria-hidden={false}>x</div>',
      '<div style="margin-top:4px;opacity:0.5;--x:1" class="a b" aria-hidden="false">x</div>',
    ],
    ['<p>\n  One line\n</p>', '<p>One line</p>'],
    [
      '<details open={false}>\n<summary>Why</summary>\n\nBecause.\n</details>',
      '<details><summary>Why</summary><p>Because.</p></details>',
    ],
    [
      '<svg viewBox="0 0 1 1">\n  <path strokeWidth={2} />\n</svg>',
      '<svg viewBox="0 0 1 1"><path stroke-width="2"></path></svg>',
    ],
    [
      'export const all = [{ n: 1 }, { n: 2 }];\n\n<ul>\n  {all.filter(({ n }) => n > 1).map((each) => <li key={each.n}>No. {each.n}</li>)}\n</ul>',
      '<ul><li>No. 2</li></ul>',
    ],
    [
      '<a {...{ href: "https://a.example" }}>A</a>',
      '<p><a href="https://a.example" rel="noopener">A</a></p>',
    ],
  ])('renders %j with no code', async (source, expected) => {
    const { html, site } = await read(source);
    expect(html).toBe(expected);
    expect(site.modules).toEqual([]);
  });

  it('makes built-in components, demos and imported images as Markdown does', async () => {
    const { page, html, site } = await read(
      'import logo from "./logo.svg";\n\n<Tabs>\n  <Tab label="A">One</Tab>\n  <Tab label="B">\n    <Callout type="tip">Two</Callout>\n  </Tab>\n</Tabs>\n\n<Demo src="A.tsx" height={200} />\n\n<img src={logo} alt="" /> <img src={logo.src} alt="" />',
      {
        'content/A.tsx': 'export default () => null;',
        'content/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="2"/>',
      },
    );
    expect(page.body).toMatchObject([
      {
        type: 'tabs',
        children: [{ label: 'A' }, { children: [{ type: 'callout', kind: 'success' }] }],
      },
      { type: 'demo', options: { height: 200 } },
      { type: 'html' },
    ]);
    expect(html.match(/src="\/_vitrine\/images\/logo/g)).toHaveLength(2);
    expect(site.modules).toHaveLength(1);
  });

  it('takes in an imported page with its props, and publishes no partial', async () => {
    const { html, site, page } = await read(
      'import Setup from "./_parts/setup.mdx";\n\n# T\n\n<Setup name="A" />\n\n<Setup name="B" />',
      {
        'content/_parts/setup.mdx': '## Install {props.name}\n\n{props.name.repeat(2)}',
      },
    );
    expect(page.toc.map(({ text }) => text)).toEqual(['Install A', 'Install B']);
    expect(html).not.toContain('props');
    expect(site.modules).toHaveLength(2);
    expect(site.pages.filter(({ path }) => path.includes('setup'))).toEqual([]);
  });

  it('has translations, a title from a constant, and plugins', async () => {
    const root = createSite({
      'vitrine.config.ts': `import math from ${JSON.stringify(createRequire(import.meta.url).resolve('remark-math'))};\nexport default { title: 'A', markdown: { remarkPlugins: [math] } };`,
      'content/a.mdx': 'export const name = "Grid";\n\n# The {name}\n\n$a^{b c}$',
      'content/a.zh.mdx': '# 表格',
      'content/index.md': '# Home\n\n[A](./a.mdx)',
    });
    const live = openSite({ root });
    await live.open('/');
    const { site, diagnostics } = await live.view();
    expect(getPage(site, '/').navigation.map(({ title }) => title)).toContain('The Grid');
    expect(getPage(site, '/zh/').navigation.map(({ title }) => title)).toContain('表格');
    expect(getPage(site, '/').body[0].html).toContain('href="/a/"');
    await live.open('/a/');
    expect([diagnostics, (await live.view()).diagnostics]).toEqual([[], []]);
  });
});

describe('what has to run', () => {
  it('is cut out as small as can be, and stays in its sentence', async () => {
    const { page, parts } = await read(
      `${IMPORT}<Tabs>\n<Tab label="A">\nThere are {count} rows.\n</Tab>\n</Tabs>`,
    );
    expect(page.body[0].type).toBe('tabs');
    expect(page.body[0].children[0].children).toMatchObject([
      {
        tag: 'p',
        content: [{ text: 'There are ' }, { type: 'jsx', inline: true }, { text: ' rows.' }],
      },
    ]);
    expect(parts).toHaveLength(1);
  });

  it('keeps the Markdown in a component in the contents, search and the twin', async () => {
    const { site, page, twin, parts } = await read(
      `${IMPORT}# T\n\n<Box>\n\n## Zebras\n\nA <Chip>striped</Chip> horse, {count} of [them](./page.mdx).\n\n</Box>\n\n<Chip>Plain words</Chip>\n\n<Box size={2} />`,
    );
    expect(page.toc).toMatchObject([{ id: 'zebras' }]);
    expect(await openSearch(site).hrefs('striped')).toEqual(['/page/#zebras']);
    expect(twin).toContain(
      '## Zebras\n\nA striped horse, `{count}` of [them](/page/).\n\nPlain words\n\n```jsx\n<Box size={2} />\n```',
    );
    // Those inside the box have no module, as they are part of its tree.
    expect(parts.map(({ moduleId }) => Boolean(moduleId))).toEqual([
      true,
      false,
      false,
      true,
      true,
    ]);
  });

  it('gives a component its child elements and plain text as they are', async () => {
    const { code } = await read(`${IMPORT}<Box>\n  <Chip>a "b"</Chip>\n  <span>c</span>\n</Box>`);
    expect(code.replaceAll('\n', '')).toContain(
      '<Box><Chip>{"a \\"b\\""}</Chip><span>{"c"}</span></Box>',
    );
  });

  it('takes imports and exports from between tags', async () => {
    const { html } = await read(
      `${IMPORT}<Box>\n\nexport const word = 'inner';\n\nAn *{word}* one.\n\n</Box>`,
    );
    expect(html).toBe('An <em>inner</em> one.');
  });

  it('leaves the rows of a table with their table', async () => {
    const { page } = await read(
      `${IMPORT}<table>\n<tbody>\n<tr onClick={() => count}><td>a</td></tr>\n</tbody>\n</table>`,
    );
    expect(page.body).toMatchObject([{ type: 'jsx' }]);
  });

  it("takes a site's components with no import, over the built-in ones", async () => {
    const files = { 'mdx.tsx': "export { Box, Chip as Badge } from './content/parts';" };
    const { code, parts } = await read('<Box />\n\nA <Badge>b</Badge>', files, {
      mdx: { components: './mdx.tsx' },
    });
    expect(code).toContain('import { Box, Badge } from "file"');
    expect(parts).toHaveLength(2);
  });

  it('is valid JSX with each piece on its own line, for any nesting', async () => {
    let seed = 7;
    const pick = (count) => (seed = (seed * 48271) % 2147483647) % count;
    let marks = 0;
    const leaves = [
      () => 'Some *text* `{a}` "q" \\{.',
      () => `{count + ${(marks += 1)}e3}`,
      () => `A <Chip>{count + ${(marks += 1)}e3} **b**</Chip>.`,
      () => '- a\n- <Chip />',
      () => '```js\n<a>{\n```',
      () => '{/* c */}',
    ];
    const wrappers = ['Box', 'div', 'Callout', 'Chip', ''];
    const make = (depth) => {
      if (depth === 0 || pick(3) === 0) return leaves[pick(leaves.length)]();
      const tag = wrappers[pick(wrappers.length)];
      return `<${tag}>\n\n${make(depth - 1)}\n\n${make(depth - 1)}\n\n</${tag}>`;
    };
    const source = IMPORT + Array.from({ length: 40 }, () => make(4)).join('\n\n');
    const { code } = await read(source);
    expect(ts.createSourceFile('a.jsx', code, 99).parseDiagnostics).toEqual([]);
    const lineOf = (text, mark) => text.slice(0, text.indexOf(`+ ${mark}e3`)).split('\n').length;
    expect(marks).toBeGreaterThan(20);
    for (let mark = 1; mark <= marks; mark += 1)
      expect(lineOf(code, mark)).toBe(lineOf(source, mark));
  });
});

describe('a mistake', () => {
  it.each([
    ['# T\n\n<!-- note -->', 3, 'not valid MDX', '{/* text */}'],
    ['a\n\nb<br>c', 3, 'closing tag', '<br />'],
    ['a\n\n<div>\n\nb\n\nc', 3, 'closing tag', 'Close each tag'],
    ['---\ntitle: A\n---\n\nUse {a b}.', 5, 'expression', 'Braces hold JavaScript'],
    ['a\n\nSee <https://a.example>.', 3, 'not valid MDX', '[text](address)'],
    ['a\n\nexport const a: number = 1;', 3, 'import/exports', 'no types'],
    ['a\n\nThe path is /users/{id}.', 3, '"id" is not defined', 'backslash'],
    ['a\n\n<Calout>b</Calout>', 3, 'no component <Calout>', '<Callout>'],
    [
      'a\n\nimport A from "./gone";\n\n<A />',
      3,
      '"./gone", which does not exist',
      'correct the path',
    ],
    [`${IMPORT}<Card title={count} />`, 3, '"title" of <Card> is not constant', 'exported const'],
    [`${IMPORT}{count > 1 && <Callout>a</Callout>}`, 3, '<Callout> is made when', 'constant'],
    ['a\n\nSee <Demo src="A.tsx" /> here.', 3, 'cannot stand in a sentence', 'line of its own'],
    ['a\n\nimport { toc } from "./other.mdx";', 3, 'Only the text', 'a script'],
  ])('in %j is reported with its line', async (source, line, message, hint) => {
    expect(await errorsOf(source)).toMatchObject([
      {
        file: 'content/page.mdx',
        line,
        message: expect.stringContaining(message),
        hint: expect.stringContaining(hint),
      },
    ]);
  });

  it('in types is found by check, on its line, and what the page imports counts as used', async () => {
    const root = createSite({
      'content/index.mdx':
        'import Box from "./Box";\nexport const twice = (a) => a * 2;\n\n# T\n\n<Box\n  size="big"\n/>\n\n{twice(frontmatter.size)}\n\nexport const Own = ({ id }) => id;\n\n<Own />\n\n<Box />',
      'content/Box.tsx': 'export default function Box(_: { size: number }) {\n  return null;\n}\n',
      'jsx.d.ts': 'declare module "react/jsx-runtime";',
      'tsconfig.json': '{ "compilerOptions": { "strict": true } }',
    });
    expect((await checkSite({ root })).findings).toMatchObject([
      { code: 'type', file: 'content/index.mdx', line: 7 },
      { code: 'type', file: 'content/index.mdx', line: 16 },
    ]);
  });

  it('in mdx.components names the key', async () => {
    const errors = await errorsOf(
      'a',
      { 'mdx.ts': "export * from './content/parts';" },
      { mdx: { components: './mdx.ts' } },
    );
    expect(errors).toMatchObject([
      { file: 'vitrine.config.ts', message: expect.stringContaining('export *') },
    ]);
  });

  it('that vitrine import has noted is a warning, and shows only in development', async () => {
    const files = {
      'content/index.mdx': '# T\n\n{/* TODO(vitrine import): <Foo> was left out. */}',
    };
    const built = await compile(files);
    expect(built.warnings).toMatchObject([
      { code: 'import-note', line: 3, message: '<Foo> was left out.' },
    ]);
    expect(getPage(built, '/').body).toEqual([]);
    const live = openSite({ root: createSite(files) });
    await live.open('/');
    expect(JSON.stringify(getPage((await live.view()).site, '/').body)).toContain(
      '&#60;Foo&#62; was left out.',
    );
  });
});

describe('stray MDX in a .md page', () => {
  const STRAY =
    'import Tabs from \'@theme/Tabs\';\n\n<Tabs>\n<TabItem value="a">\n\n<img style={{ width: 1 }} src="https://a.example/a.png" />\n\n- <Foo />\n';
  const linesOf = async (source, config?) =>
    (await compile({ 'content/index.md': source }, config)).warnings
      .filter(({ code }) => code === 'stray-mdx')
      .map(({ line }) => line);

  it('gets a warning for each line', async () => {
    expect(await linesOf(STRAY)).toEqual([1, 3, 4, 6, 8]);
  });

  it('gets none in code, in a sentence, or where it is turned off', async () => {
    expect(
      await linesOf(
        `\`\`\`mdx\n${STRAY}\`\`\`\n\nUse <Button /> or \`style={{ a }}\`.\nimport duties from "abroad" are high.\n\n<pre>\n<Foo />\n</pre>`,
      ),
    ).toEqual([]);
    expect(await linesOf(`---\nstrayMdxWarning: false\n---\n${STRAY}`)).toEqual([]);
    expect(await linesOf(STRAY, { mdx: { strayWarning: false } })).toEqual([]);
  });
});
