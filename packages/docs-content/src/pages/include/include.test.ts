import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { checkSite, compileSite, openSite } from '@vitrine/docs-content';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createSite, getFailure, getPage } from '../../testing/compile.js';
import { openSearch } from '../../testing/search.js';
import { createTempSite, writeFiles } from '../../testing/temp-site.js';
import { compilePage, compileSiteWith, outline, textOf } from '../testing/compile-page.js';
import { cutCode, findRegion } from './regions.js';

const include = (path: string, options = {}) =>
  `{${JSON.stringify({ include: path, ...options })}}`;
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2"/>';
const DEMO = 'export default function Demo() {\n  return <p>Demo</p>;\n}\n';

async function placesOf(source: string, files = {}) {
  const { diagnostics } = await getFailure(compileSiteWith(source, files));
  return diagnostics.map(({ file, line, message, hint }) => `${file}:${line} ${message} ${hint}`);
}

describe('included Markdown', () => {
  /** A site in `docs/`, with a changelog beside that folder. */
  const createRepository = (changelog: string) =>
    join(
      createTempSite({
        'CHANGELOG.md': changelog,
        'shot.svg': SVG,
        'docs/vitrine.config.ts': "export default { title: 'Acme' };",
        'docs/content/guide.md': '# Guide',
        'docs/content/changes.md': `# Changes\n\n${include('../../CHANGELOG.md')}\n\n## After`,
      }),
      'docs',
    );

  it('is in the contents, the search and the twin, without its own title', async () => {
    const root = createRepository(
      '\uFEFF# @acme/ui\r\n\r\n## 2.0.0\r\n\r\nAdds wheelbarrows: [guide](docs/content/guide.md) ![](shot.svg)\r\n',
    );
    const site = await compileSite({ root });
    const twin = await site.assets.find(({ path }) => path === '/changes/index.html.md')?.read();

    expect(getPage(site, '/changes/').toc.map(({ text }) => text)).toEqual(['2.0.0', 'After']);
    expect(await openSearch(site).hrefs('wheelbarrows')).toContain('/changes/#200');
    expect(twin).toMatch(
      /^# Changes\n\n## 2.0.0\n\n.*\(\/guide\/\) !\[\]\(\/_vitrine\/images\/shot/,
    );
    expect(site.warnings).toEqual([]);
    expect(site.dependencies).toContain(join(root, '../CHANGELOG.md'));
  });

  it('gives its title to a page that has none, and keeps a version that is a # heading', async () => {
    const files = { 'a.md': '---\ntitle: No\n---\n# Acme\n\nText', 'b.md': '# 2.0.0\n# 1.0.0' };
    expect(await compilePage(include('../a.md'), files)).toMatchObject({ title: 'Acme' });
    const { toc } = await compilePage(`# Changes\n${include('../b.md')}`, files);
    expect(toc.map(({ text }) => text)).toEqual(['2.0.0', '1.0.0']);
  });

  it('has links, labels, footnotes and demos of its own', async () => {
    const text = (n: number) =>
      `[a](./other.md) [b][1] c[^1]\n\n[1]: /other/#${n}\n[^1]: Note ${n}\n\n`;
    const page = await compilePage(text(1) + include('sub/part.md'), {
      'content/sub/part.md': `${text(2)}{{"demo": "Basic.tsx"}}`,
      'content/sub/other.md': '# Sub',
      'content/sub/Basic.tsx': DEMO,
    });
    expect(page.html.match(/(?<=href=")\/[^"]*/g)).toEqual([
      '/other/',
      '/other/#1',
      '/sub/other/',
      '/other/#2',
    ]);
    expect(page.html.match(/Note \d/g)).toEqual(['Note 1', 'Note 2']);
    expect(JSON.stringify(page.body)).toContain('"file":"content/sub/Basic.tsx"');
  });

  it('stands in a callout, a list or HTML, and may be a region', async () => {
    const line = include('../a.md', { region: 'one' });
    const files = {
      'a.md': 'No\n\n<!-- #region one -->\n[Yes][x]\n<!-- #endregion -->\n\nNo\n\n[x]: /other/',
    };
    const page = await compilePage(
      `:::info\n${line}\n:::\n- a\n  ${line}\n\n<div>\n    ${line}\n</div>`,
      files,
    );
    expect(outline(page.body)).toBe('info(html) html');
    expect(JSON.stringify(page.body).match(/Yes<\/a>|No/g)).toEqual(Array(3).fill('Yes</a>'));
  });

  it('has its mistakes named by its own file and line', async () => {
    const files = {
      'a.md': `---\ntitle: A\n---\n\n## A {#x}\n${include('b.md')}\n![](gone.png)\n\n:::info`,
      'b.md': '\n{{"demo": "Gone.tsx"}}',
    };
    expect(
      await placesOf(`## B {#x}\n${include('../a.md')}\n${include('othre.md')}`, files),
    ).toEqual([
      expect.stringMatching(/^a.md:5 The id "x" is already used on line 1 of content\/page.md/),
      expect.stringMatching(/^a.md:7 The image "gone.png"/),
      expect.stringMatching(/^a.md:9 This callout is never closed/),
      expect.stringMatching(/^b.md:2 The demo "Gone"/),
      expect.stringMatching(/^content\/page.md:3 .* does not exist. Did you mean "other.md"/),
    ]);
  });

  it('may be MDX, in a page of either kind', async () => {
    const site = await compileSiteWith(include('_part.mdx'), {
      'content/_part.mdx':
        'export const n = 2;\n\n## Part\n\n{n} of them\n\n<Include src="./a.ts" region="a" />',
      'content/a.ts': '// #region a\none();\n// #endregion',
      'content/mdx.mdx': '<Include src="./_part.mdx" />',
    });
    for (const { body, toc } of [getPage(site, '/page/'), getPage(site, '/mdx/')]) {
      expect(toc).toMatchObject([{ text: 'Part' }]);
      expect(body).toMatchObject([
        { html: expect.stringContaining('2 of them') },
        { type: 'code' },
      ]);
    }
  });

  it('has its links checked', async () => {
    const root = createRepository('Text\n\n[a](/guide/#gone)\n[b](src/)');
    expect((await checkSite({ root, only: ['/changes'] })).findings).toMatchObject([
      { file: '../CHANGELOG.md', line: 3, message: expect.stringContaining('"/guide/#gone"') },
      { file: '../CHANGELOG.md', line: 4, code: 'link' },
    ]);
  });

  it('is followed by the cache and by a live site', async () => {
    const root = createRepository('First');
    const live = openSite({ root });
    await live.open('/changes/');
    const path = join(root, '../CHANGELOG.md');
    const readBoth = async () =>
      [await compileSite({ root }), (await live.view()).site].map((site) =>
        JSON.stringify(getPage(site, '/changes/').body),
      );
    expect(await readBoth()).toEqual(Array(2).fill(expect.stringContaining('First')));

    writeFiles(root, { '../CHANGELOG.md': include('docs/content/guide.md') });
    await live.invalidate([{ path, edited: true }]);
    await live.view();
    writeFiles(root, { 'content/guide.md': '# Guide\n\nSecond' });
    await live.invalidate([{ path: join(root, 'content/guide.md'), edited: true }]);
    expect(await readBoth()).toEqual(Array(2).fill(expect.stringContaining('Second')));

    writeFiles(root, { '../CHANGELOG.md': '\n:::info' });
    await live.invalidate([{ path, edited: true }]);
    expect((await live.view()).diagnostics).toMatchObject([
      { file: '../CHANGELOG.md', line: 2, pages: ['/changes/'] },
    ]);
    rmSync(path);
    expect((await getFailure(compileSite({ root }))).message).toContain('does not exist');
  });
});

describe('included code', () => {
  const SOURCE = `function a() {
  // #region setup
  one();
  /* #region inner */
  if (two) {
    three();
  }
  /* #endregion */
  // #endregion
}
`;
  const fenceOf = async (path: string, options = {}, text = SOURCE) =>
    (await compilePage(include(path, options), { [`content/${path}`]: text })).body[0];

  it('is a fence of its language: a region without its indent, or the whole file', async () => {
    const region = await fenceOf('a.ts', { region: 'setup', title: 'The "a"', highlight: '2' });
    expect(region).toMatchObject({ type: 'code', language: 'ts', title: 'The "a"' });
    expect(textOf(region.html)).toBe('one();\nif (two) {\n  three();\n}');
    expect(textOf((await fenceOf('a.ts')).html)).toBe(SOURCE.trimEnd());
    expect(await fenceOf('a.md', { language: 'md' }, '# A')).toMatchObject({ language: 'md' });
    expect(await fenceOf('LICENSE')).toMatchObject({ language: 'text' });
  });

  it('is cut out exactly, whatever the comments and the code', () => {
    const comments = fc.constantFrom(
      '// #@',
      '# #@',
      '#@',
      '/* #@ */',
      '{/* #@ */}',
      '<!-- #@ -->',
    );
    const code = fc.array(fc.stringMatching(/^[a-z/*#<`][a-z /*#`-]{0,8}$/), { minLength: 1 });
    fc.assert(
      fc.property(comments, code, code, fc.nat(4), (comment, inside, outside, depth) => {
        const marked = [
          comment.replace('@', 'region a b'),
          ...inside,
          comment.replace('@', 'endregion'),
        ];
        const text = [
          ...outside,
          ...marked.map((line) => ' '.repeat(depth) + line),
          ...outside,
        ].join('\n');
        expect(cutCode(text, findRegion(text, 'a b', 'a'))).toBe(inside.join('\n'));
      }),
      { seed: 1 },
    );
  });
});

describe('an include is refused', () => {
  it.each([
    [include('a.ts', { region: 'stup' }), 'has no region "stup". Did you mean "setup"?'],
    [include('a.ts', { region: 'open' }), 'at content/a.ts:3 is never closed'],
    [include('a.ts', { region: 1 }), 'The value of "region"'],
    [include(''), 'The value of "include"'],
    [include('.'), 'it is a folder'],
    [include('a.bin'), 'content/a.bin:1 cannot be included'],
    [include('page.md'), 'includes itself: content/page.md → content/page.md'],
    [`See ${include('a.ts')}`, 'shares its line'],
    ["{{'include': 'a.ts'}}", 'wrong quotes'],
  ])('for %s', async (line, words) => {
    const files = {
      'content/a.ts': '// #region setup\n// #endregion\n// #region open',
      'content/a.bin': '\0',
    };
    expect(await placesOf(line, files)).toEqual([expect.stringContaining(words)]);
  });

  it.skipIf(process.platform === 'win32')('in a cycle through a symbolic link', async () => {
    const root = createSite({
      'content/index.md': include('../a.md'),
      'a.md': include('loop/a.md'),
    });
    symlinkSync('.', join(root, 'loop'));
    expect((await getFailure(compileSite({ root }))).message).toContain('a.md → loop/a.md');
  });

  it('when files multiply, or are too large together', async () => {
    const levels = Array.from({ length: 30 }, (_, n) => [
      `${n}.md`,
      `${include(`${n + 1}.md`)}\n`.repeat(2),
    ]);
    expect(
      await placesOf(include('../0.md'), { ...Object.fromEntries(levels), '30.md': '' }),
    ).toEqual([expect.stringContaining('more than 200 includes')]);
    expect(
      await placesOf(`${include('../a.txt')}\n`.repeat(2), { 'a.txt': 'a'.repeat(600_000) }),
    ).toEqual([expect.stringMatching(/^content\/page.md:2 .* more than 1 MB/)]);
  });
});
