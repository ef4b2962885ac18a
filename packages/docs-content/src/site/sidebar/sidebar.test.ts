import { checkSite, type CompiledSite } from '@vitrine/docs-content';
import type { NavNode } from '@vitrine/docs-core';
import { expect, it } from 'vitest';
import { compile, createSite, getFailure } from '../../testing/compile.js';

const page = (title: string, keys = '') => `---\n${keys}\n---\n# ${title}`;

/** On one line. A group that is a page too has a `*`. */
async function sidebarOf(site: CompiledSite, edition = 0): Promise<string> {
  const asset = site.assets.find(({ path }) => path === site.sites[edition].navigationUrl);
  const write = (nodes: NavNode[]): string =>
    nodes
      .map(({ title, pathname, children }) =>
        children ? `${title}${pathname ? '*' : ''}(${write(children)})` : title,
      )
      .join(' ');
  return write(JSON.parse(String(await asset.read())));
}

it('puts an index first, then `order`, then positions, then the rest by name', async () => {
  const site = await compile({
    'content/_folder.json': '\uFEFF{\r\n"order": ["z.md", "y"]\r\n}',
    'content/index.md': page('Home'),
    'content/a.md': page('A'),
    'content/b.md': page('B', 'sidebar_position: 10'),
    'content/c.md': page('C', 'sidebar_position: -1.5'),
    'content/d/_folder.json': '{ "position": 2 }',
    'content/d/index.md': page('Overview', 'sidebar_position: 2'),
    'content/d/x.md': page('X', 'sidebar_position: 1'),
    'content/e/index.md': page('E', 'sidebar_position: 3'),
    'content/e/x.md': page('X'),
    'content/y/x.md': page('X'),
    'content/z.md': page('Z'),
  });
  expect(await sidebarOf(site)).toBe('Home Z Y(X) C D(X Overview) E*(X) B A');
  expect(site.warnings).toEqual([]);
});

it('labels pages and folders in each language', async () => {
  const site = await compile({
    'content/a/_folder.json': '{ "label": { "en": "Start", "zh": "开始" } }',
    'content/a/index.md': page('Start'),
    'content/a/b.md': page('Long', 'sidebar_label: B'),
    'content/a/b.zh.md': page('长', 'sidebar_label: 乙'),
    'content/a/c.md': page('Long', 'sidebar_label: C'),
    'content/a/c.zh.md': page('丙'),
  });
  expect([await sidebarOf(site), await sidebarOf(site, 1)]).toEqual([
    'Start*(B C)',
    '开始*(乙 丙)',
  ]);
});

it('leaves out a hidden page, which is still published and passes a check', async () => {
  const files = {
    'content/a/index.md': page('A', 'sidebar_hidden: true'),
    'content/a/b.md': page('B'),
    'content/c/d.md': page('D', 'sidebar_hidden: true'),
  };
  const site = await compile(files);
  expect(await sidebarOf(site)).toBe('A(B)');
  expect(site.pages.map(({ href }) => href)).toEqual(expect.arrayContaining(['/a/', '/c/d/']));
  expect((await checkSite({ root: createSite(files) })).findings).toEqual([]);
});

it.each([
  ['{\n"label": "A",\n}', 'not valid JSON'],
  ['[]', 'must be an object'],
  ['{ "position": "1" }', '"position" must be a number'],
  ['{ "order": "a" }', '"order" must be a list'],
])('refuses the settings %j', async (json, words) => {
  const { message } = await getFailure(
    compile({ 'content/a/_folder.json': json, 'content/a/b.md': '' }),
  );
  expect(message).toMatch(new RegExp(`^content/a/_folder.json:\\d: .*${words}`));
});

it('warns of settings that have no effect', async () => {
  const files = {
    'content/_folder.json':
      '{\n"lable": "A",\n"position": 1,\n"order": ["intro", "draft",\n"setpu"]\n}',
    'content/intro.md': page('Intro', 'sidebar_position: 1'),
    'content/draft.md': page('Draft', 'draft: true'),
    'content/setup.md': '',
    'content/images/_folder.json': '{}',
  };
  const { warnings } = await compile(files);
  expect(
    warnings.map(({ file, line, message, hint }) => `${file}:${line} ${message} ${hint}`),
  ).toEqual([
    expect.stringMatching(/^content\/_folder.json:2 .* Did you mean "label"/),
    expect.stringMatching(/^content\/_folder.json:3 "position" has no effect/),
    expect.stringMatching(/^content\/_folder.json:5 .* Did you mean "setup"/),
    expect.stringMatching(/^content\/images\/_folder.json:1 .* no page/),
    expect.stringMatching(/^content\/intro.md:2 "sidebar_position" has no effect/),
  ]);
  expect((await compile(files, { nav: [] })).warnings[0]?.message).toContain(
    'the config has "nav"',
  );
});
