import { describe, expect, it } from 'vitest';
import { compilePage, errorsOf, problemAt } from './testing/compile-page.js';

describe('limits', () => {
  it.each([
    ['size', 'word '.repeat(200_001), 1, 'larger than 1 MB'],
    ['lines', 'a\n'.repeat(20_001), 20_001, 'more than 20,000 lines'],
    ['marks', `A\n\n${'|a'.repeat(100_001)}`, 3, 'more than 100,000 formatting marks'],
    [
      'cells',
      `\n${'|a'.repeat(100)}\n${'|-'.repeat(100)}\n${'a\n'.repeat(500)}`,
      2,
      '50,000 table',
    ],
    [
      'written cells',
      `\n${'|a'.repeat(100)}\n${'|-'.repeat(100)}\n${`${'|a'.repeat(100)}\n`.repeat(900)}`,
      2,
      '50,000 table',
    ],
    [
      'cells in rows that start with a tag',
      `\n${'|a'.repeat(100)}\n${'|-'.repeat(100)}\n${'<b>a</b>\n'.repeat(500)}`,
      2,
      '50,000 table',
    ],
    ['an address', `\nhttp://a.b/${'.'.repeat(500_000)}a`, 2, 'punctuation marks in a row'],
    ['containers', `${'> '.repeat(50)}a\n\n`.repeat(101), 201, '5,000 lists, quotes'],
    ['quotes', '>'.repeat(50_000), 1, 'nested'],
    ['lists', `${'- '.repeat(50_000)}a`, 1, 'nested'],
    ['callouts', ':::info\n'.repeat(500), 101, 'nested'],
    ['HTML', '<div>\n'.repeat(500), 101, 'nested'],
    ['HTML with optional ends', `<div>${'<li><dd>'.repeat(5000)}`, 1, 'nested'],
    ['props', `{{"component": "A", "a": ${'['.repeat(500)}${']'.repeat(500)}}}`, 1, 'nested'],
    ['emphasis', `${'*'.repeat(40_000)}a${'*'.repeat(40_000)}`, 1, 'paragraph has more'],
    ['brackets', `A\n\n${'['.repeat(50_000)}`, 3, 'paragraph has more'],
  ])('refuses a page past the limit on %s', async (_, source, line, words) => {
    expect(await errorsOf(source)).toEqual([problemAt(line, words)]);
  });

  it('counts no cells in a fence', async () => {
    const table = `${'|a'.repeat(100)}\n${'|-'.repeat(100)}\n${'a\n'.repeat(501)}`;
    expect((await compilePage(`~~~\n${table}~~~`)).html).toBe('[code]');
  });

  it('counts a list once, however many items it has', async () => {
    expect((await compilePage('- a\n'.repeat(5001))).html.match(/<li>/g)).toHaveLength(5001);
  });

  it('measures the text of a page, however it is saved', async () => {
    const source = Buffer.from(`\uFEFF${'a'.repeat(999_999)}\r\n`, 'utf16le');
    expect((await compilePage(source)).html).toHaveLength(999_999 + '<p></p>'.length);
  });

  it('reads an unclosed string of escapes in a directive', async () => {
    const source = `{{"demo": "${'\\"'.repeat(99_000)}`;
    expect(await errorsOf(source)).toEqual([problemAt(1, 'not valid JSON')]);
  });

  it('accepts a long, deep page', async () => {
    const list = Array.from({ length: 20 }, (_, depth) => `${'  '.repeat(depth)}- a`).join('\n');
    const { html } = await compilePage(`${list}\n\n${'*b* `c`\n\n'.repeat(2000)}`);
    expect(html.match(/<ul>/g)).toHaveLength(20);
    expect(html.match(/<em>/g)).toHaveLength(2000);
  });
});
