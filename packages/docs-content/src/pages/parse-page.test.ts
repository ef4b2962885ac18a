import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parsePage, type ParsedPage } from './parse-page.js';
import { renderPage } from './render-page.js';

const FRAGMENTS = [
  ...[
    '\n',
    '\n',
    '\n',
    '\n\n',
    ' ',
    '\t',
    '    ',
    '- ',
    '1. ',
    '> ',
    '# ',
    '## ',
    '---',
    'a',
    '中',
  ],
  ...[':::', ':::info', ':::x[', '[!NOTE]', '<codeblock>', '</codeblock>', '{#a}', 'title: '],
  ...['{{"demo": "A"}}', '{{"demo"', '}}', '```', '```js {1-', 'title="', '"', '*', '`', '\\'],
  ...['<', '>', '<div>', '</div>', '<p>', '</p>', '<table>', '<td>', '<svg>', '<b id="a">', '</b>'],
  ...['<script>', '</script>', '<template>', '</template>', '<!--', '-->', '<T>', '<img src="a">'],
  ...['<li>', '<col>', '<select>', '<textarea>', '</table>', '<td>a</td>', '<iframe>'],
  ...['[a](b)', '[^a]', '[^a]: ', '|a|\n|-|', '&amp;', '<span class="plan-pro"></span>'],
];

const anyPage = fc.string({ unit: fc.constantFrom(...FRAGMENTS), maxLength: 30, size: 'max' });

function render(parsed: ParsedPage) {
  return renderPage(parsed, {
    t: (key) => key,
    resolveLink: (url) => `/kit/${url}`,
    resolveImage: (src) => ({ src: `/kit/${src}`, width: 2, height: 1 }),
    blocks: [],
  });
}

describe('any page', () => {
  it('parses into plain data, which rendering leaves as it was', async () => {
    await fc.assert(
      fc.asyncProperty(anyPage, async (source) => {
        const parsed = await parsePage({ file: 'a.md', source });
        const cached = JSON.parse(JSON.stringify(parsed)) as ParsedPage;
        const rendered = render(parsed);
        expect(parsed).toStrictEqual(cached);
        expect(rendered).toEqual(render(cached));
        expect(parsed.anchors).toEqual(
          expect.arrayContaining([parsed.titleId, ...parsed.toc.map(({ id }) => id)]),
        );
        for (const { line } of parsed.diagnostics) {
          expect(line).toBeLessThanOrEqual(source.split('\n').length);
        }
      }),
      { seed: 1, numRuns: 1500 },
    );
  });

  it('keeps its end in view, unless it gets an error or a warning', async () => {
    await fc.assert(
      fc.asyncProperty(anyPage, async (start) => {
        const parsed = await parsePage({ file: 'a.md', source: `${start}\n\n\nThe end` });
        fc.pre(parsed.diagnostics.length === 0);
        expect(render(parsed).body.at(-1)).toEqual({
          type: 'html',
          html: expect.stringMatching(/<p>The end<\/p>(<section data-footnotes.*)?$/s),
        });
      }),
      { seed: 2, numRuns: 1000 },
    );
  });
});
