import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readFenceOptions } from './blocks/fence-options.js';
import { splitTags } from './html/split-tags.js';
import { parsePage } from './parse-page.js';
import { renderPage } from './render-page.js';
import { textOf } from './testing/compile-page.js';

const RUNS = { seed: 1, numRuns: 300 };

const made = (...units: string[]) =>
  fc.string({ unit: fc.constantFrom(...units), maxLength: 14, size: 'max' });

/** One line with no space at its ends, full of what means something to Markdown, YAML, JSON or HTML. */
const awkward = made(
  ...'a1中🚀"\'`\\<>&{}[]()*_~#:|-=!$%,',
  ...['a b', '</script>', '<img src=x onerror=a>', '&amp;', '{{', ':::', '__proto__', '$&', '---'],
).filter(Boolean);

/** CommonMark lets a backslash take the meaning from any ASCII punctuation. */
const escape = (text: string) => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

const parse = (source: string) => parsePage({ file: 'a.md', source });

async function render(source: string) {
  const parsed = await parse(source);
  expect(parsed.diagnostics).toEqual([]);
  const rendered = renderPage(parsed, {
    t: (key) => key,
    resolveLink: (url) => url,
    resolveImage: (src) => ({ src }),
    blocks: [],
  });
  return { ...parsed, ...rendered };
}

describe('any text stays text', () => {
  it('in a heading, a paragraph and the title of a callout', () =>
    fc.assert(
      fc.asyncProperty(awkward, async (text) => {
        const written = escape(text);
        const { toc, body } = await render(`:::info ${written}\n${written}\n:::\n## ${written}`);

        expect(toc).toEqual([{ id: expect.stringMatching(/^\S+$/), text, depth: 2 }]);
        expect(body[0]).toMatchObject({ type: 'callout', title: text });
        const [paragraph] = body[0]?.type === 'callout' ? body[0].children : [];
        const html = paragraph?.type === 'html' ? paragraph.html : '';
        expect(html).toMatch(/^<p>[^<]*<\/p>$/);
        expect(textOf(html)).toBe(text);
      }),
      RUNS,
    ));

  it('in front matter', () =>
    fc.assert(
      fc.asyncProperty(awkward, awkward, async (title, description) => {
        const page = await render(
          `---\ntitle: ${JSON.stringify(title)}\ndescription: '${description.replaceAll("'", "''")}'\n---`,
        );

        expect(page).toMatchObject({ title, description });
        expect(`${page.titleHtml}${page.descriptionHtml}`).not.toContain('<');
        expect(textOf(page.titleHtml ?? '')).toBe(title);
      }),
      RUNS,
    ));

  it('in the props of a directive, wherever it stands', () => {
    const props = fc.dictionary(awkward, fc.oneof(awkward, fc.jsonValue({ maxDepth: 2 })));
    const places = fc.constantFrom(
      ['', ''],
      ['- a\n  ', ''],
      ['<div>\n  ', '\n</div>'],
      ['> ', ''],
    );
    return fc.assert(
      fc.asyncProperty(props, places, async (options, [before, after]) => {
        const json = JSON.stringify({ component: 'A.tsx', ...options });
        const { directives } = await render(`${before}{${json}}${after}`);

        expect(directives).toMatchObject([{ kind: 'component', target: 'A.tsx' }]);
        expect(JSON.stringify(directives[0]?.options)).toBe(JSON.stringify(options));
      }),
      RUNS,
    );
  });
});

describe('whatever is written', () => {
  it('a directive is read, or is an error on its line', () =>
    fc.assert(
      fc.asyncProperty(
        made(...'"\'{}[],: \\1“', '"A"', '"bg"', 'true', 'null', '}}'),
        async (rest) => {
          const { directives, diagnostics } = await parse(`A\n\n{{"demo"${rest}`);

          expect(directives.length + diagnostics.length).toBe(1);
          expect([...directives, ...diagnostics][0]?.line).toBe(3);
        },
      ),
      { ...RUNS, examples: [[':"A"}}']] },
    ));

  it('front matter gives fields of the right types, and errors on its own lines', () => {
    const yaml = made(
      ...['\n', '\ntitle: ', '\ntabs: ', '\nhooks: ', '\n  ', '\n\t', '__proto__: ', '<<: ', '? '],
      ...['a', '1', 'true', '&a ', '*a', '- ', '!!set ', '!!binary ', ...'[]{},"\'|>#:'],
    );
    return fc.assert(
      fc.asyncProperty(yaml, async (text) => {
        const source = `---\n${text}\n---`;
        const { frontMatter, diagnostics } = await parse(source);

        expect(frontMatter.title ?? '').toBeTypeOf('string');
        expect(frontMatter.tabs ?? false).toBeTypeOf('boolean');
        expect(frontMatter.hooks.filter((name) => typeof name !== 'string')).toEqual([]);
        for (const { line } of diagnostics)
          expect(source.split('\n')[(line ?? 0) - 1]).toBeDefined();
      }),
      { ...RUNS, numRuns: 1000, examples: [['title: &a b\n? *a\n: c'], ['? \n: a']] },
    );
  });

  it("a fence's options mark only lines that it has", () => {
    const info = made(...'{},- ="\'0129', 'title=', 'js', 'showLineNumbers', '9'.repeat(400));
    fc.assert(
      fc.property(info, fc.integer({ min: 1, max: 20 }), (text, lineCount) => {
        const { language, marked } = readFenceOptions(text, lineCount);

        expect(language).toMatch(/^\S+$/);
        expect(marked.filter((line) => !(line >= 1 && line <= lineCount))).toEqual([]);
      }),
      { ...RUNS, numRuns: 2000 },
    );
  });

  it("a fence's options are read back in any order", () => {
    const line = fc.integer({ min: 1, max: 12 });
    const ranges = fc.array(
      fc.tuple(line, line).map((pair) => pair.sort((a, b) => a - b)),
      { minLength: 1 },
    );
    const title = awkward.filter((text) => !text.includes('"'));
    fc.assert(
      fc.property(
        title,
        ranges,
        fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
        (text, spans, order) => {
          const parts = [
            `title="${text}"`,
            `{${spans.map((span) => span.join('-'))}}`,
            'showLineNumbers',
          ];
          const lines = Array.from({ length: 12 }, (_, index) => index + 1);

          expect(
            readFenceOptions(`js ${order.map((index) => parts[index]).join(' ')}`, 12),
          ).toEqual({
            language: 'js',
            title: text,
            marked: lines.filter((each) => spans.some(([from, to]) => from <= each && each <= to)),
            lineNumbers: true,
            words: [],
            rejected: [],
          });
        },
      ),
      RUNS,
    );
  });

  it('HTML is split into tags with nothing lost, each on its line', () => {
    const html = made(
      ...'<>/"\' \na=',
      '<div',
      '</div>',
      '<T>',
      '<script>',
      '</script>',
      '<!--',
      '-->',
    );
    fc.assert(
      fc.property(html, (value) => {
        let read = '';
        for (const { text, tag } of splitTags({ type: 'html', value })) {
          if (tag) expect(tag.line).toBe(read.split('\n').length);
          read += text.replaceAll('&lt;', '<');
        }
        expect(read).toBe(value);
      }),
      { ...RUNS, numRuns: 2000 },
    );
  });
});
