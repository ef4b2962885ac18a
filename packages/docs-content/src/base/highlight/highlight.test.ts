import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compileFence, compilePage, fence, textOf } from '../../pages/testing/compile-page.js';

const lineClasses = (html: string) => html.match(/(?<=class=")line[^"]*/g);

describe('highlighting', () => {
  it('gives tokens classes, and leaves names and white space bare', async () => {
    expect((await compileFence('ts', "export const a: B = f('<');  // c")).html).toBe(
      '<span class="line"><span class="k">export const</span> a<span class="p">:</span> ' +
        '<span class="y">B</span> <span class="p">=</span> <span class="f">f</span>' +
        `<span class="p">(</span><span class="s">'&lt;'</span><span class="p">);</span>  ` +
        '<span class="c">// c</span></span>',
    );
  });

  it('carries a comment across lines', async () => {
    const { html } = await compileFence('JS', '/*\nconst a\n*/');
    expect(html.split('\n')[1]).toBe('<span class="line"><span class="c">const a</span></span>');
  });

  it('leaves a very long line plain, and highlights the next', async () => {
    const long = 'let a;'.repeat(200);
    const [first, second] = (await compileFence('js', `${long}\nlet b`)).html.split('\n');
    expect(first).toBe(`<span class="line">${long}</span>`);
    expect(second).toContain('<span class="k">let</span>');
  });

  it('gives the same tokens whichever languages came before', async () => {
    const markdown = '~~~rust\nfn main() {}\n~~~';
    const before = await compileFence('md', markdown);
    await compileFence('rust', 'fn main() {}');
    expect(await compileFence('markdown', markdown)).toEqual({ ...before, language: 'markdown' });
  });

  it('keeps the text of any code exactly', async () => {
    const unit = fc.constantFrom(...'a<>&"\'/*{}$+- \t\n中🚀', '$ ', '</script>', '&amp;', '\n\n');
    const languages = fc.constantFrom('tsx', 'bash', 'diff', 'diff-css', 'html', 'json', 'text');
    const samples = fc.sample(fc.tuple(languages, fc.string({ unit, maxLength: 40 })), {
      seed: 1,
      numRuns: 300,
    });
    const { body } = await compilePage(samples.map(([name, code]) => fence(name, code)).join(''));
    expect(body.map((block) => block.type === 'code' && textOf(block.html))).toEqual(
      samples.map(([, code]) => code),
    );
  });
});

describe('shell prompts', () => {
  it.each(['bash', 'sh', 'console'])('marks a prompt and not a variable in %s', async (name) => {
    const [first, second] = (await compileFence(name, '$ npm i kit\n$EDITOR a')).html.split('\n');
    expect(first).toContain('<span class="prompt">$ </span><span class="f">npm</span>');
    expect(second).not.toContain('prompt');
  });

  it('finds no prompt in a here-document, or in another language', async () => {
    const { html } = await compileFence('bash', 'cat <<EOF\n$ 5\nEOF\n$ ls');
    expect(html.split('\n').map((line) => line.includes('prompt'))).toEqual([
      false,
      false,
      false,
      true,
    ]);
    expect((await compileFence('js', '$ = 1')).html).not.toContain('prompt');
  });
});

describe('diffs', () => {
  it('marks changed lines, and not the names of files', async () => {
    const { html } = await compileFence('diff', '--- a\n+++ b\n@@ -1 +1 @@\n same\n-old\n+new');
    expect(lineClasses(html)).toEqual([
      'line',
      'line',
      'line',
      'line',
      'line removed',
      'line added',
    ]);
  });

  it('highlights each side on its own in the inner language', async () => {
    const { html } = await compileFence('diff-tsx', '-/* old\n+let a');
    expect(html.split('\n')[1]).toBe(
      '<span class="line added">+<span class="k">let</span> a</span>',
    );
  });
});
