import { describe, expect, it } from 'vitest';
import { compilePage, errorsOf, problemAt } from './testing/compile-page.js';

describe('limits', () => {
  it.each([
    ['size', 'word '.repeat(500_000), 1, 'larger than 2 MB'],
    ['quotes', '>'.repeat(50_000), 1, 'nested'],
    ['lists', `${'- '.repeat(50_000)}a`, 1, 'nested'],
    ['callouts', ':::info\n'.repeat(500), 101, 'nested'],
    ['HTML', '<div>\n'.repeat(500), 101, 'nested'],
    ['HTML with optional ends', `<div>${'<li><dd>'.repeat(5000)}`, 1, 'nested'],
    ['props', `{{"component": "A", "a": ${'['.repeat(500)}${']'.repeat(500)}}}`, 1, 'nested'],
    ['emphasis', `${'*'.repeat(50_000)}a${'*'.repeat(50_000)}`, 1, 'formatting marks'],
    ['brackets', `A\n\n${'['.repeat(50_000)}`, 3, 'formatting marks'],
  ])('refuses a page past the limit on %s', async (_, source, line, words) => {
    expect(await errorsOf(source)).toEqual([problemAt(line, words)]);
  });

  it('accepts a long, deep page', async () => {
    const list = Array.from({ length: 20 }, (_, depth) => `${'  '.repeat(depth)}- a`).join('\n');
    const { html } = await compilePage(`${list}\n\n${'*b* `c`\n\n'.repeat(2000)}`);
    expect(html.match(/<ul>/g)).toHaveLength(20);
    expect(html.match(/<em>/g)).toHaveLength(2000);
  });
});
