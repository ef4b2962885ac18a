import fc from 'fast-check';
import { toString } from 'mdast-util-to-string';
import { expect, it } from 'vitest';
import { listNodes } from '../list-nodes.js';
import { compilePage } from '../testing/compile-page.js';
import { parseMarkdown } from './parse-markdown.js';

const urlsOf = (source: string) =>
  listNodes(parseMarkdown(source)).flatMap((node) => (node.type === 'link' ? node.url : []));

it.each([...'》】』〉〕］｝～．，。（“’', '……', '——'])('ends a bare URL at %s', (mark) => {
  expect(urlsOf(`见 https://example.com/start${mark}再安装`)).toEqual([
    'https://example.com/start',
  ]);
  expect(urlsOf(`[见 https://example.com/start${mark}再安装`)).toEqual([
    'https://example.com/start',
  ]);
});

it.each([
  'https://example.com/wiki/卡尔·马克思',
  'https://example.com/wiki/Bose–Einstein',
  'https://example.com/wiki/Moore’s_law',
  'https://example.com/wiki/佐々木_(人)',
  'https://例子.测试/入门',
])('keeps %s whole', (url) => {
  expect(urlsOf(`《${url}》`)).toEqual([url]);
});

it('still reads what follows as Markdown', async () => {
  const { html } = await compilePage(
    '**https://a.example/**，`b`和《www.c.example》、[https://d.example，丁](/other/)，https://e.example获取',
  );
  expect(html.replace(/ rel="noopener"/g, '')).toBe(
    '<p><strong><a href="https://a.example/">https://a.example/</a></strong>，<code>b</code>和《' +
      '<a href="http://www.c.example">www.c.example</a>》、<a href="/other/">https://d.example，丁</a>，' +
      '<a href="https://e.example">https://e.example</a>获取</p>',
  );
});

it('loses no text, and leaves no mark in a link', () => {
  const unit = fc.constantFrom('https://a.example', 'www.b.example', ...'/a中》，…().? '.split(''));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 12, size: 'max' }), (text) => {
      const source = `文${text}文`;
      expect(toString(parseMarkdown(source))).toBe(source);
      expect(urlsOf(source).join('')).not.toMatch(/[》，…]/);
    }),
    { seed: 1, numRuns: 300 },
  );
});
