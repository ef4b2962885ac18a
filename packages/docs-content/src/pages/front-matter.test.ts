import { describe, expect, it } from 'vitest';
import { parsePage } from './parse-page.js';
import { compilePage, errorsOf, problemAt } from './testing/compile-page.js';

describe('front matter', () => {
  it.each([
    ['2024', '2024'],
    ['1.10', '1.10'],
    ['true', 'true'],
    ['null', 'null'],
    ['"A: B"', 'A: B'],
    ['>\n  Two\n  lines', 'Two lines'],
  ])('keeps the title %s as written', async (written, title) => {
    expect((await compilePage(`---\ntitle: ${written}\n---`)).title).toBe(title);
  });

  it('reads names from a list or from commas, and keeps other keys', async () => {
    const source = '---\ncomponents: A, B\nhooks: [useA]\ntabs: true\nowner: { team: 7 }\n---';
    expect((await parsePage({ file: 'a.md', source })).frontMatter).toEqual({
      components: ['A', 'B'],
      hooks: ['useA'],
      tabs: true,
      owner: { team: 7 },
    });
  });

  it.each([
    ['---\ntitle: A: B\n---', 2, 'not valid'],
    ['\n\n---\na: 1\na: 2\n---', 5, 'not valid'],
    ['---\ntitle: A\n\n# A', 1, 'never closed'],
    ['---\njust words\n---', 2, 'keys with values'],
    ['---\na: &a [*a]\n---', 2, 'alias'],
    ['+++\ntitle = "A"\n+++', 1, 'TOML'],
  ])('refuses %j', async (source, line, words) => {
    expect(await errorsOf(source)).toEqual([problemAt(line, words)]);
  });

  it('reports every problem of a page, each at its line in the file', async () => {
    expect(await errorsOf('\n---\ntitle: [a]\ntabs: maybe\n---\n\n:::info')).toEqual([
      problemAt(3, 'must be text'),
      problemAt(4, 'true or false'),
      problemAt(7, 'never closed'),
    ]);
  });

  it.each([
    ['title: { a: 1 }', 'text', 'title: "Getting started"'],
    ['hooks: [[useA]]', 'a list of names', 'hooks: useMenu, useTabs'],
    ['tabs: "true"', 'true or false', 'tabs: true'],
  ])('says what %s must be, with an example', async (line, expected, example) => {
    const errors = await errorsOf(`---\n${line}\n---`);
    expect(errors).toEqual([problemAt(2, `must be ${expected}.`)]);
    expect(errors).toMatchObject([{ hint: `Write it like this: ${example}` }]);
  });

  it('follows aliases, and takes an empty value for none', async () => {
    const source = '---\nv: &v 1.10\ntitle: *v\ncomponents: [*v, A, A]\nhooks:\ntabs: ~\n---';
    expect((await parsePage({ file: 'a.md', source })).frontMatter).toEqual({
      v: 1.1,
      title: '1.10',
      components: ['1.10', 'A'],
      hooks: [],
    });
  });

  it('takes a key that is repeated with the same value, at any depth', async () => {
    const source = '---\ntitle: A\na: { b: [1], b: [1] }\ntitle: "A"\ntabs: true\ntabs: true\n---';
    expect(await parsePage({ file: 'a.md', source })).toMatchObject({
      frontMatter: { title: 'A', a: { b: [1] }, tabs: true },
      diagnostics: [],
    });
    expect(await errorsOf('---\ntitle: 1.1\ntitle: 1.10\n---')).toEqual([
      problemAt(3, '"title" twice, with different values'),
    ]);
  });

  it('warns of a known key in the wrong case', async () => {
    const { warnings } = await compilePage('---\nTitle: A\nsidebarLabel: B\n---');
    expect(warnings).toEqual([
      problemAt(2, '"Title" has no effect'),
      problemAt(3, '"sidebarLabel" has no effect'),
    ]);
  });
});

describe('the title and the description', () => {
  it('lifts both out of the body', async () => {
    const page = await compilePage(
      '<!-- draft -->\n# The `Grid` [<span class="plan-pro"></span>](/other/)\n\n' +
        '<p class="description">Rows <em>fast</em>, in <Grid />.</p>\n\nText',
    );
    expect(page).toMatchObject({
      title: 'The Grid',
      titleId: 'the-grid',
      titleHtml: 'The <code>Grid</code>',
      description: 'Rows fast, in <Grid />.',
      descriptionHtml: 'Rows <em>fast</em>, in &lt;Grid />.',
      html: '<p>Text</p>',
    });
  });

  it('shows the heading when the front matter has another title', async () => {
    const page = await compilePage('---\ntitle: React grid\n---\n# Grid');
    expect(page).toMatchObject({ title: 'React grid', titleHtml: 'Grid', body: [] });
  });

  it('keeps the text of the front matter as text', async () => {
    const page = await compilePage('---\ntitle: A <b> & C\ndescription: <i>\n---');
    expect(page).toMatchObject({ titleHtml: 'A &lt;b> &amp; C', descriptionHtml: '&lt;i>' });
  });

  it('reports the plan of a badge in the title', async () => {
    const source = '# Pivot <span class="plan-premium"></span>';
    expect(await parsePage({ file: 'a.md', source })).toMatchObject({ plan: 'premium' });
  });
});
