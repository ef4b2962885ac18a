import { describe, expect, it } from 'vitest';
import { compilePage, compileSiteWith, errorsOf, problemAt } from './testing/compile-page.js';

const IMAGE = {
  'content/a.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>',
};

describe('prose', () => {
  it('is one block, however many paragraphs it has', async () => {
    const { body } = await compilePage('One\n\n> Two\n\n~~Three~~');
    expect(body).toEqual([
      {
        type: 'html',
        html: '<p>One</p><blockquote>\n<p>Two</p>\n</blockquote><p><del>Three</del></p>',
      },
    ]);
  });

  it('makes bold of text that ends in Chinese punctuation', async () => {
    expect((await compilePage('**提示：**先安装')).html).toBe(
      '<p><strong>提示：</strong>先安装</p>',
    );
  });

  it('ends a bare URL at Chinese punctuation', async () => {
    expect((await compilePage('见 https://example.com/a，然后')).html).toBe(
      '<p>见 <a href="https://example.com/a" rel="noopener">https://example.com/a</a>，然后</p>',
    );
  });

  it('turns a plan into a badge', async () => {
    expect((await compilePage('Rows <span class="plan-pro"></span>')).html).toBe(
      '<p>Rows <span class="vt-badge" data-badge="pro" role="img" aria-label="Pro plan" title="Pro plan">Pro</span></p>',
    );
  });

  it('lets the keyboard scroll a table', async () => {
    expect((await compilePage('| a |\n| - |')).html).toMatch(
      /^<div class="vt-table" role="group" aria-label="Table" tabindex="0"><table>/,
    );
  });

  it('names tasks and footnotes', async () => {
    const { html, toc } = await compilePage('- [x] A[^n]\n\n- [ ] B\n\n[^n]: Note');
    expect(html.match(/(?<=aria-label=")[^"]+/g)).toEqual([
      'Done',
      'To do',
      'Footnotes',
      'Back to the reference',
    ]);
    expect(toc).toEqual([]);
  });
});

describe('links and images', () => {
  it('gives each language its own URLs and strings, from one source', async () => {
    const { pages } = await compileSiteWith('[A](./other.md#b) <a href="/other/">B</a>\n\n## C', {
      'vitrine.config.ts':
        "export default { title: 'Acme', basePath: '/kit', languages: ['en', 'zh'] };",
    });
    const [en, zh] = pages
      .filter(({ path }) => path === '/page/')
      .map(({ body }) => JSON.stringify(body));
    expect(en?.match(/\/kit[^\\]*/g)).toEqual(['/kit/other/#b', '/kit/other/']);
    expect(zh?.match(/\/kit[^\\]*/g)).toEqual(['/kit/zh/other/#b', '/kit/zh/other/']);
    expect(zh).toMatch(/aria-label=\\"\p{Script=Han}/u);
  });

  it('sizes an image and loads it lazily', async () => {
    expect((await compilePage('![A "b"](./a.svg)', IMAGE)).html).toMatch(
      /<img src="\/\S+\.svg" alt="A &quot;b&quot;" loading="lazy" decoding="async" width="40" height="20">/,
    );
  });

  it('keeps the shape of an image that the author resized', async () => {
    const { html } = await compilePage('<img src="a.svg" srcset="a.svg 2x" width="10">', IMAGE);
    expect(html).toMatch(/src="(\/\S+)" srcset="\1 2x" width="10" .*height="5"/);
  });

  it('knows the line of a URL in Markdown and in HTML', async () => {
    const source = '---\ntitle: A\n---\n![](./a.png)\n\n<div>\n<T>\n<img src="./b.png">\n</div>';
    expect(await errorsOf(source)).toEqual([problemAt(4, 'a.png'), problemAt(8, 'b.png')]);
  });
});
