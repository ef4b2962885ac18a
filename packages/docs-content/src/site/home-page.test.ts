import { checkSite } from '@vitrine/docs-content';
import { listEmbeds, type ElementBlock, type PageModel } from '@vitrine/docs-core';
import { describe, expect, it } from 'vitest';
import { compile, createSite, getFailure, getPage } from '../testing/compile.js';
import { openSearch } from '../testing/search.js';

const HOME = `---
layout: home
hero:
  title: Forms <without> tears
  tagline: Zesty & small.
  actions:
    - text: Take the <tour>
      href: ./guide.md#setup
    - { text: Source, href: 'https://code.example/acme' }
  demo: { src: Hero.tsx, height: 240 }
---

## Why
`;
const FILES = {
  'content/index.md': HOME,
  'content/guide.md': '# Guide\n\n## Setup\n',
  'content/Hero.tsx': 'export default () => <p>Running</p>;\n',
};

const partsOf = ({ body }: PageModel) => (body[0] as ElementBlock).content as ElementBlock[];
const home = (hero: string) => ({ 'content/index.md': `---\nlayout: home\n${hero}\n---\n` });

describe('layout: home', () => {
  it('keeps its title for screen readers alone with hero: false', async () => {
    const page = getPage(await compile(home('title: Acme\nhero: false')), '/');
    expect(page).toMatchObject({ layout: 'home', body: [{ props: { className: 'vt-hidden' } }] });
    expect(partsOf(page)[0].content).toContain('>Acme</h1>');
  });

  it("opens with the hero: its text as text, and its links in the reader's language", async () => {
    const site = await compile(FILES, { basePath: '/kit', languages: ['en', 'zh'] });
    const page = getPage(site, '/kit/zh/');
    expect(page).toMatchObject({ layout: 'home', description: 'Zesty & small.', disableAd: true });
    const hero = String(partsOf(page)[0].content);
    expect(hero).toMatch(/^<h1 id="title">Forms &#60;without&#62; tears<\/h1>/);
    expect(hero).toMatch(/<a href="\/kit\/zh\/guide\/#setup">Take the &(lt|#x3C);tour>/);
    expect(hero).toContain('<a href="https://code.example/acme" rel="noopener">Source</a>');
    expect(listEmbeds(page.body)).toMatchObject([{ id: 'Hero', options: { height: 240 } }]);
    expect(site.modules).toHaveLength(1);
  });

  it('is the same in MDX', async () => {
    const { 'content/index.md': source, ...others } = FILES;
    const inMdx = await compile({ ...others, 'content/index.mdx': source });
    expect(getPage(inMdx, '/').body).toEqual(getPage(await compile(FILES), '/').body);
  });

  it('gives the hero to search and to the twin', async () => {
    const site = await compile(FILES);
    for (const query of ['tears', 'zesty']) {
      expect(await openSearch(site).hrefs(query)).toEqual(['/']);
    }
    const twin = await site.assets.find(({ path }) => path === '/index.html.md')?.read();
    expect(twin).toMatchInlineSnapshot(`
      "# Acme

      Zesty & small.

      Forms \\<without> tears

      - [Take the \\<tour>](/guide/#setup)
      - [Source](https://code.example/acme)

      **Demo: Hero**

      \`\`\`tsx title="Hero.tsx"
      export default () => <p>Running</p>;
      \`\`\`

      ## Why
      "
    `);
  });

  it('falls back on the heading and the description, in a translation too', async () => {
    const site = await compile({
      'content/index.md': '---\nlayout: home\n---\n# A *b*\n\n<p class="description">C</p>\n',
      'content/index.zh.md': '# 首页\n',
    });
    expect(partsOf(getPage(site, '/')).map(({ content }) => content)).toEqual([
      '<h1 id="a-b">A <em>b</em></h1><p class="vt-description">C</p>',
    ]);
    expect(partsOf(getPage(site, '/zh/'))[0].content).toBe('<h1 id="首页">首页</h1>');
  });

  it('shows an image with its size, and does not defer it', async () => {
    const site = await compile({
      ...home('hero: { image: ./a.svg }'),
      'content/a.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"/>',
    });
    const { content } = partsOf(getPage(site, '/'))[1];
    expect(content).toMatch(/^<img src="\/_vitrine\/[^"]+\.svg".* width="40" height="30">$/);
    expect(content).not.toContain('lazy');
  });

  it("leaves another tool's layout and hero alone, and warns of ours without the layout", async () => {
    const site = await compile({
      'content/a.md': '---\nlayout: post\nhero: cover.png\n---\n# A\n',
      'content/b.md': '---\ntitle: B\nhero:\n  tagline: Hi\n---\n',
    });
    expect(site.pages.filter(({ layout }) => layout)).toEqual([]);
    expect(site.warnings).toMatchObject([{ code: 'front-matter', file: 'content/b.md', line: 3 }]);
  });

  it.each([
    ['hero: Hello', 3, '"hero" in the front matter must be keys with values.'],
    ['hero:\n  taglin: Hi', 4, '"hero.taglin" in the front matter is not a known key.'],
    ['hero:\n  title: [a]', 4, '"hero.title" in the front matter must be text.'],
    ['hero:\n  actions: Go', 4, '"hero.actions" in the front matter must be a list.'],
    [
      'hero:\n  actions:\n    - { text: A, href: / }\n    - text: B',
      6,
      '"hero.actions[1].href" in the front matter is missing.',
    ],
    ['hero:\n  title: A\n  demo: Absent.tsx', 5, expect.stringContaining('Absent.tsx')],
    ['hero:\n  title: A\n  image: ./a.png', 5, 'The image "./a.png" does not exist.'],
  ])('explains %j', async (hero, line, message) => {
    const { diagnostics } = await getFailure(compile(home(hero)));
    expect(diagnostics).toMatchObject([{ file: 'content/index.md', line, message }]);
  });

  it('has its actions and its demo checked', async () => {
    const root = createSite({ ...FILES, 'content/guide.md': '# Guide\n' });
    const { findings, counts } = await checkSite({ root });
    expect(findings.filter(({ kind }) => kind !== 'type')).toMatchObject([
      { code: 'anchor', file: 'content/index.md', line: 8 },
    ]);
    expect(counts.demos).toBe(1);
  });
});
