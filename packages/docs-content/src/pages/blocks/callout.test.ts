import { describe, expect, it } from 'vitest';
import { compilePage, errorsOf, outline, problemAt } from '../testing/compile-page.js';

describe('callouts', () => {
  it.each([
    [':::info', 'info', undefined],
    [':::note', 'info', undefined],
    [':::tip', 'success', undefined],
    [':::caution', 'warning', undefined],
    [':::danger', 'error', undefined],
    [':::warning Mind the <Gap>', 'warning', 'Mind the <Gap>'],
    ['::: Success 1. Done', 'success', '1. Done'],
    [':::error{title="A: B"}', 'error', 'A: B'],
    [':::info[Use `rows`]', 'info', 'Use rows'],
  ])('reads %s', async (opener, kind, title) => {
    expect((await compilePage(`${opener}\n*Text*\n:::`)).body).toEqual([
      { type: 'callout', kind, title, children: [{ type: 'html', html: '<p><em>Text</em></p>' }] },
    ]);
  });

  it.each([
    ['NOTE', 'info'],
    ['TIP', 'success'],
    ['IMPORTANT', 'info'],
    ['WARNING', 'warning'],
    ['CAUTION', 'error'],
  ])('reads a quote marked %s', async (name, kind) => {
    expect((await compilePage(`> [!${name}]\n> Text`)).body).toEqual([
      { type: 'callout', kind, children: [{ type: 'html', html: '<p>Text</p>' }] },
    ]);
  });

  it.each([
    ['in a paragraph', 'A\n:::info\nB\n:::\nC', 'html info(html) html'],
    ['in another', ':::info\n:::error\nA\n:::\nB\n:::', 'info(error(html) html)'],
    ['in a list', '- A\n  :::info\n  B\n  :::\n- C', 'ul(li(text info(html)) li)'],
    ['in a quote', '> :::info\n> A\n> :::', 'blockquote(info(html))'],
    ['around a list', ':::info\n- A\n:::\nB', 'info(html) html'],
    ['closed as Prettier leaves it', ':::info\n\n- A\n  - B\n    :::\n\nC', 'info(html) html'],
    ['around a table', ':::info\n| a |\n| - |\n| b |\n:::\nC', 'info(html) html'],
    ['around HTML', ':::info\n<div>A</div>\n:::\nB', 'info(html) html'],
    ['around a fence that holds :::', ':::info\n```\n:::\n```\n:::', 'info(code)'],
    [
      'in details',
      '<details>\n<summary>A</summary>\n:::info\nB\n:::\n</details>',
      'details(summary info(html))',
    ],
  ])('nests %s', async (_, source, expected) => {
    expect(outline((await compilePage(source)).body)).toBe(expected);
  });

  it.each([
    ['A\n\n:::info\nB', 3, 'never closed'],
    ['A\n:::', 2, 'closes nothing'],
    ['- A\n  :::\n- B', 2, 'closes nothing'],
    [':::warn\nA\n:::', 1, '"warn"'],
    ['> [!HINT]\n> A', 1, '"HINT"'],
    [':::info{icon="a"}\nA\n:::', 1, 'cannot be read'],
  ])('refuses %j', async (source, line, words) => {
    expect(await errorsOf(source)).toEqual([problemAt(line, words)]);
  });
});
