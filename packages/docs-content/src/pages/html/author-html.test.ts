import { describe, expect, it } from 'vitest';
import { compilePage, fence, outline, problemAt, textOf } from '../testing/compile-page.js';

describe('what looks like HTML', () => {
  it.each([
    'Array<string>, Array<object>, Set<symbol> and <T>',
    'Use <DataGrid rows="*a*" /> or <Button>Go</Button>.',
    '<DataGrid />',
    'A <select>, a <script>, a <link> and a </div> in words',
    '<script> is never closed here',
    '<div> elements are blocks',
    'Set <your-api-key> in <head>',
    'a < b, <!-- no end, <?php a ?>',
    '{{ value }}, {a}, a:b, 12:30, ::before and 1~2, 3~4',
  ])('shows %s as written', async (text) => {
    const { html, warnings } = await compilePage(`${text}\n\n**Next**`);
    expect(textOf(html)).toBe(`${text}Next`);
    expect(html).toMatch(/<p><strong>Next<\/strong><\/p>$/);
    // Only a component that is alone on its line looks like MDX.
    expect(warnings.map(({ code }) => code)).toEqual(text === '<DataGrid />' ? ['stray-mdx'] : []);
  });

  it('reads Markdown after a line that starts with a component', async () => {
    const { html } = await compilePage('<Dialog>\nis **modal**');
    expect(html).toBe('<p>&lt;Dialog>\nis <strong>modal</strong></p>');
  });
});

describe("the author's HTML", () => {
  it.each([
    '<p>Press <kbd>Ctrl</kbd></p>',
    '<details open>\n<summary>More</summary>\nText\n</details>',
    '<p><my-icon name="a"></my-icon></p>',
    '<div><svg viewBox="0 0 1 1"><linearGradient></linearGradient></svg></div>',
    '<p><math><mi>x</mi></math></p>',
    '<style>\na > b::after { content: "<T>" }\n\n:::info\n</style>',
  ])('keeps %j', async (source) => {
    expect((await compilePage(source)).html).toBe(source);
  });

  it('closes an element that closes itself', async () => {
    const { html } = await compilePage('<div class="gap" />\n\nText');
    expect(html).toBe('<div class="gap"></div><p>Text</p>');
  });

  it.each(['<details>', '<div hidden>', '<iframe title="a">', '<table>', '<a href="/other/">'])(
    'keeps the rest of the page out of an unclosed %s',
    async (tag) => {
      const { html, body, warnings } = await compilePage(`${tag}\n\nText\n\n${fence('js', 'a')}`);
      expect(outline(body)).toBe('html code');
      expect(html).toMatch(/<\/\w+>(<\/div>)?\s*<p>Text<\/p>\[code\]$/);
      expect(warnings).toEqual([problemAt(1, 'never closed')]);
    },
  );

  it('needs no optional end tags, in a table of any length', async () => {
    const { html, warnings } = await compilePage(`<table>${'<tr><td>a'.repeat(200)}</table>`);
    expect(html.match(/<\/tr>/g)).toHaveLength(200);
    expect(warnings).toEqual([]);
  });

  it('drops comments, with any directive in them', async () => {
    const { html } = await compilePage('<!--\n\n{{"demo": "Gone.tsx"}}\n-->\nText');
    expect(html).toBe('<p>Text</p>');
  });

  it('gives React its own names around an island', async () => {
    const { body, warnings } = await compilePage(
      [
        '<div class="a b" style="margin-top: 1px; oops; --gap: 2px" data-x="1" onclick="go()">',
        '    <input type="checkbox" checked><textarea>a &lt; b</textarea>',
        '    {{"demo": "Basic.tsx"}}',
        '</div>',
      ].join('\n'),
    );
    expect(body).toEqual([
      {
        type: 'element',
        tag: 'div',
        props: { className: 'a b', style: { marginTop: '1px', '--gap': '2px' }, 'data-x': '1' },
        content: [
          { type: 'element', tag: 'input', props: { type: 'checkbox', defaultChecked: true } },
          { type: 'element', tag: 'textarea', props: { defaultValue: 'a < b' } },
          expect.objectContaining({ type: 'demo', name: 'Basic' }),
        ],
      },
    ]);
    expect(warnings).toEqual([problemAt(1, 'onclick is dropped')]);
  });
});
