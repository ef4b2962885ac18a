import { expect, it } from 'vitest';
import { compile, getPage } from '../../testing/compile.js';
import { compilePage, textOf } from '../testing/compile-page.js';

it.each([
  ['任意一列\n排序。', '任意一列排序。'],
  ['**一列**\n[排序](/other/)\n“升序”', '一列排序“升序”'],
  ['排序，\n`sort`\n（可选）', '排序，sort（可选）'],
  ['> - データを\n>   ソート', '\n\nデータをソート\n\n'],
  ['<p>一列\n    排序</p>', '一列排序'],
  ['使用\nReact\n组件 排序', '使用\nReact\n组件 排序'],
  ['中文 한국어\n문장', '中文 한국어\n문장'],
  ['一列\\\n排序', '一列\n排序'],
  ['<pre>一列\n排序</pre>', '一列\n排序'],
])('shows %j as %j', async (source, text) => {
  expect(textOf((await compilePage(source)).html)).toBe(text);
});

it('joins the lines of a description in the front matter', async () => {
  const page = await compilePage('---\ndescription: >\n  一 列\n  排序\n  rows\n---');
  expect(page.description).toBe('一 列排序 rows');
});

it("joins the lines of a library's comment", async () => {
  const library = '/**\n * 按任意\n * **一列**\n * 排序。\n */\nexport function useSort(): void {}';
  const api = [{ path: '/api', from: './library.ts', importFrom: 'acme' }];
  const site = await compile({ 'content/index.md': '', 'library.ts': library }, { api });
  expect(textOf(getPage(site, '/api/use-sort/').descriptionHtml ?? '')).toBe('按任意一列排序。');
});
