import { describe, expect, it } from 'vitest';
import { compilePage, errorsOf, problemAt } from '../../pages/testing/compile-page.js';

const PAGE = `---
title: 指南 🚀
owners:
  - docs
---

## Café

- One
    :::info
    一二三
    :::

\`\`\`js
a;

b;
\`\`\`
`;

const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe('one page, however it is saved', () => {
  it.each([
    ['CRLF', PAGE.replaceAll('\n', '\r\n')],
    ['CR', PAGE.replaceAll('\n', '\r')],
    ['a byte-order mark', `\uFEFF${PAGE}`],
    ['UTF-16 LE', utf16(`\uFEFF${PAGE.replaceAll('\n', '\r\n')}`)],
    ['UTF-16 BE', utf16(`\uFEFF${PAGE}`).swap16()],
    ['tabs', PAGE.replace(/^ +/gm, '\t')],
    ['blank lines above the front matter', `\n \n${PAGE}`],
  ])('is the same with %s', async (_, source) => {
    const page = await compilePage(source);
    expect(page.title).toBe('指南 🚀');
    expect(page).toEqual(await compilePage(PAGE));
  });

  it('keeps a replacement character that the author wrote', async () => {
    expect((await compilePage('Shown as \uFFFD.')).html).toBe('<p>Shown as \uFFFD.</p>');
  });
});

describe('bytes that are not text', () => {
  it.each([
    ['Windows-1252', Buffer.from('# Menu\r\n\r\nCaf\xe9', 'latin1'), 3, 'not UTF-8'],
    ['GBK', Buffer.from([0x23, 0x0a, 0xd6, 0xd0, 0xce, 0xc4]), 2, 'not UTF-8'],
    ['cut UTF-16', utf16('\uFEFFa\nbc').subarray(0, -1), 2, 'broken character'],
    ['UTF-16 LE with no mark', utf16(PAGE), 1, 'UTF-16 with no byte-order mark'],
    ['UTF-16 BE with no mark', utf16(PAGE).swap16(), 1, 'UTF-16 with no byte-order mark'],
    ['a stray NUL', '# A page of plain words\nand\0more', 2, 'NUL'],
  ])('names the line for %s', async (_, source, line, words) => {
    expect(await errorsOf(source)).toEqual([problemAt(line, words)]);
  });
});
