import { expect, it } from 'vitest';
import { compilePage, problemAt } from '../testing/compile-page.js';

const HEAD = '| Prop | Type | Meaning |\n| --- | --- | --- |\n';

it.each([
  [`${HEAD}| side | \`'left' | 'right'\` | Where |`, 3, 'has 4 cells'],
  [`${HEAD}| a | b | c |\n| side | left | right | Where |`, 4, 'has 4 cells'],
  [`${HEAD}| side | \`'left' | 'right'\` |`, 3, 'inside backticks'],
  ['Text\n| `a | b` | c |\n| --- | --- |\n| 1 | 2 |', 2, 'shows as text'],
])('warns of %j', async (source, line, words) => {
  const { warnings } = await compilePage(source);
  expect(warnings).toEqual([problemAt(line, words)]);
  expect(warnings[0]?.hint).toContain('\\|');
});

it('accepts an escaped pipe, escaped backticks, a short row and an empty cell too many', async () => {
  const page = await compilePage(`${HEAD}| \`a \\| b\` | \\\` | \\\` |\n| a |\n| a | b | c | |`);
  expect(page.warnings).toEqual([]);
  expect(page.html).toContain('<code>a | b</code>');
});
