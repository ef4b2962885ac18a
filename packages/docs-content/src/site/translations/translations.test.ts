import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkSite, compileSite, markTranslated } from '@vitrine/docs-content';
import { describe, expect, it } from 'vitest';
import { createSite, getFailure, getPage } from '../../testing/compile.js';
import { writeFiles } from '../../testing/temp-site.js';

const [EN, ZH] = ['content/index.md', 'content/index.zh.md'];
const CODE = '```sh\nnpm i acme\n```';
const TABLE = '| A | B |\n| --- | :-: |\n| 1 | 2 |';
const ORIGINAL = `---\ntitle: Rows\n---\n# Rows\n\nOne two.\n\n## Sort\n\n${CODE}\n\n## Filter\n\n[Up](#sort)\n\n${TABLE}\n`;
const TRANSLATION = `# 行\n\n一二。\n\n## 排序 {#sort}\n\n${CODE}\n\n## 筛选 {#filter}\n\n[上](#sort)\n`;

async function marked(files = {}) {
  const config = { basePath: '/kit', languages: ['en', 'zh'] };
  const root = createSite({ [EN]: ORIGINAL, [ZH]: TRANSLATION, ...files }, config);
  await markTranslated([join(root, ZH)]);
  return root;
}

async function check(root) {
  const { findings } = await checkSite({ root });
  return findings.map(({ code, file, line, message }) => `${code} ${file}:${line} ${message}`);
}

const read = (root) => readFileSync(join(root, ZH), 'utf8');
const bodyOf = async (root) =>
  JSON.stringify(getPage(await compileSite({ root }), '/kit/zh/').body);

describe('marking a translation', () => {
  it('writes the first version of the record, which later releases have to read', async () => {
    const root = await marked();
    expect(read(root)).toBe(`---\nsourceHashes: v1 3744db ff78f7 cd58ba\n---\n\n${TRANSLATION}`);
    expect(await markTranslated([join(root, ZH)])).toEqual([]);
    expect(await check(root)).toEqual([]);
  });

  it.each([
    [
      'other keys',
      '---\ntitle: 行 # $1\n---\n',
      /^---\ntitle: 行 # \$1\nsourceHashes: [^\n]+\n---\n#/,
    ],
    [
      'a folded record',
      '---\nsourceHashes:\n  v1 aaaaaa\n  bbbbbb\na: 1\n---\n',
      /^---\na: 1\ns[^\n]+\n---/,
    ],
    ['a comment first', '---\n  # A\na: 1\n---\n', /^---\n {2}# A\na: 1\ns[^\n]+\n---/],
    [
      'indented keys',
      '---\n  sourceHashes: v1 aaaaaa\n  a: 1\n---\n',
      /^---\n {2}a: 1\n {2}s[^\n]+\n---/,
    ],
    ['no keys', '\n---\n---\n', /^\n---\nsourceHashes: [^\n]+\n---\n#/],
  ])('keeps the rest of front matter with %s', async (_, top, result) => {
    expect(read(await marked({ [ZH]: top + TRANSLATION }))).toMatch(result);
  });

  it('gives the same record with a byte-order mark and CRLF, and keeps the line ends', async () => {
    const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const root = await marked({ [EN]: saved(ORIGINAL), [ZH]: saved(TRANSLATION) });
    expect(read(root)).toBe(read(await marked()).replaceAll('\n', '\r\n'));
  });

  it.each([
    [' {#filter}', '', `${ZH}:11`, 'End the heading with {#filter}'],
    ['npm i', 'npm 装', `${ZH}:7`, `not that of its original, at ${EN}:10`],
    ['acme', 'acme # 装', `${ZH}:7`, 'The first line to differ should be: npm i acme'],
    ['# 行', '---\n{ title: 行 }\n---', `${ZH}:1`, 'set "sourceHashes" to "v1 3744db'],
    [CODE, '', `${ZH}:1`, 'has 0 code blocks, and its original has 1'],
    ['一二。', '### 多', `${ZH}:3`, 'has 3 headings, and its original has 2'],
  ])('refuses one with %j as %j', async (from, to, place, words) => {
    const { message } = await getFailure(marked({ [ZH]: TRANSLATION.replace(from, to) }));
    expect(message).toContain(`${place}:`);
    expect(message).toContain(words);
  });

  it("is not held up by a mistake in another language's file", async () => {
    const files = { [EN]: ORIGINAL, [ZH]: TRANSLATION, 'content/index.fr.md': '![a](./no.png)' };
    const root = createSite(files, { languages: ['en', 'zh', 'fr'] });
    expect(await markTranslated([join(root, ZH)])).toEqual([ZH]);
  });

  it.each([
    ['no config', {}],
    ['a config', { 'old v1/vitrine.config.ts': 'export default {};' }],
  ])('marks the file that the check names, in a version with %s', async (_, config) => {
    const [en, zh] = [`old v1/${EN}`, `old v1/${ZH}`];
    const root = createSite(
      { [EN]: ORIGINAL, [ZH]: TRANSLATION, [en]: ORIGINAL, [zh]: TRANSLATION, ...config },
      {
        languages: ['en', 'zh'],
        versions: [
          { text: 'v2', current: true },
          { text: 'v1', folder: 'old v1', path: '/v1' },
        ],
      },
    );
    expect(await markTranslated([join(root, zh)])).toEqual([zh]);
    expect(read(root)).toBe(TRANSLATION);
    writeFiles(root, { [en]: `${ORIGINAL}\nMore.` });
    expect((await checkSite({ root })).findings).toMatchObject([
      { file: zh, hint: expect.stringContaining(`mark-translated "${zh}"`) },
    ]);
  });

  it('refuses a file that is in no site', async () => {
    await expect(markTranslated([join(tmpdir(), ZH)])).rejects.toThrow('is in no site');
  });

  it('writes nothing when one of the files is no translation', async () => {
    const root = createSite({ [EN]: ORIGINAL, [ZH]: TRANSLATION }, { languages: ['en', 'zh'] });
    const { message } = await getFailure(markTranslated([join(root, ZH), join(root, EN)]));
    expect(message).toContain(`${EN}:1: This file is not the translation of a page.`);
    expect(read(root)).toBe(TRANSLATION);
  });
});

describe('a marked translation', () => {
  it.each([
    ['One two.', 'One three.', 'Changed or new: the top of the page.'],
    ['title: Rows', 'title: Lines', 'Changed or new: the top of the page.'],
    ['npm i acme', 'npm i acme@2', 'Changed or new: "Sort" (line 8).'],
    ['(#sort)', '(#filter)', 'Changed or new: "Filter" (line 14).'],
    ['## Filter', '## New\n## Filter', 'Changed or new: "New" (line 14).'],
    [/## Filter[^]*/, '', 'Removed or renamed: #filter.'],
    [
      /(## Sort[^]*)(## Filter[^]*)/,
      '$2\n$1',
      'Its sections or included files were moved or removed.',
    ],
  ])('is stale once %s becomes %j', async (from, to, words) => {
    const root = await marked();
    writeFiles(root, { [EN]: ORIGINAL.replace(from, to) });
    expect(await check(root)).toEqual([
      `stale-translation ${ZH}:1 ${EN} has changed since this was translated. ${words}`,
    ]);
  });

  it('stays current when the original is only formatted, or gets keywords', async () => {
    const root = await marked();
    const formatted = ORIGINAL.replace('One two', 'One\ntwo')
      .replace('| --- | :-: |', '|------|:----:|')
      .replace('title: Rows', 'title: "Rows"\nkeywords: lines');
    writeFiles(root, { [EN]: formatted });
    expect(await check(root)).toEqual([]);
  });

  it('follows an included file, unless it includes that one too', async () => {
    const include = (...names) =>
      names.map((name) => `\n{{"include": "../${name}.md"}}\n`).join('');
    const root = await marked({
      [EN]: ORIGINAL + include('both', 'en'),
      [ZH]: TRANSLATION + include('both', 'zh'),
      ...{ 'both.md': '## Both', 'en.md': 'A', 'zh.md': '甲' },
    });
    writeFiles(root, { 'both.md': '## Changed', 'en.md': 'B' });
    expect(await check(root)).toEqual([expect.stringMatching(/Changed or new: en.md.$/)]);
  });

  it('warns its readers while it is stale, and links to the original', async () => {
    const root = await marked();
    expect(await bodyOf(root)).not.toContain('原文');
    writeFiles(root, { [EN]: `${ORIGINAL}\nMore.` });
    expect(await bodyOf(root)).toMatch(/"warning".*已过时。 <a href=\\"\/kit\/\\">阅读原文/);
    expect((await checkSite({ root })).translations).toMatchObject([{ staleFiles: [ZH] }]);
    await markTranslated([join(root, ZH)]);
    expect(await bodyOf(root)).not.toContain('原文');
  });

  it("is held to the original's code, and to a record that can be read", async () => {
    const root = await marked();
    const text = read(root);
    writeFiles(root, { [ZH]: text.replace('npm i', 'npm x') });
    expect(await check(root)).toEqual([expect.stringMatching(/^translation-mismatch .*:11 /)]);
    writeFiles(root, { [ZH]: text.replace('v1', 'v2') });
    expect(await check(root)).toEqual([expect.stringMatching(/^front-matter .* newer Vitrine/)]);
  });
});

it('only counts a translation that was never marked, and credits a model', async () => {
  const files = { [EN]: ORIGINAL, [ZH]: '---\ntranslation: model\n---\n# 行' };
  const root = createSite(files, { basePath: '/kit', languages: ['en', 'zh'] });
  expect(await checkSite({ root })).toMatchObject({
    findings: [],
    translations: [{ staleFiles: [], untrackedFiles: [ZH] }],
  });
  expect(await bodyOf(root)).toContain('本页由模型翻译。 <a href=\\"/kit/\\">');
});
