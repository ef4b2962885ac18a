import { describe, expect, it } from 'vitest';
import { compilePage, errorsOf, problemAt } from '../testing/compile-page.js';

async function idsOf(source: string) {
  const { toc, body } = await compilePage(source);
  return [...toc, ...body.filter((block) => block.type === 'demo')].map(({ id }) => id);
}

describe('anchors', () => {
  it('links a heading to itself, and hides the marker of its id', async () => {
    const { html, toc } = await compilePage('## 排序 {#sorting}');
    expect(html).toBe(
      '<h2 id="sorting">排序<a class="vt-anchor" href="#sorting" aria-label="Link to this section"></a></h2>',
    );
    expect(toc).toEqual([{ id: 'sorting', text: '排序', depth: 2 }]);
  });

  it.each([
    ['## 🚀 Launch\n## 🎉\n## ⚠️', ['-launch', 'section', 'section-1']],
    ['## 列宽\n### The `a.b()` *call*\n#### Deep', ['列宽', 'the-ab-call']],
    [
      '## Setup\n## Setup\n## Setup 1\n{{"demo": "Setup.tsx"}}',
      ['setup', 'setup-1', 'setup-1-1', 'Setup'],
    ],
    ['## Setup\n## Later {#setup}', ['setup-1', 'setup']],
    ['## Setup\n\n<div id="setup"></div>', ['setup-1']],
    ['{{"demo": "Basic.tsx"}}\n{{"demo": "Basic.tsx"}}', ['Basic', 'Basic-1']],
    ['{{"demo": "Basic.tsx"}}\n## A {#basic}', ['basic', 'Basic-1']],
    ['## VT main', ['section-vt-main']],
    ['## Not \\{#this}', ['not-this']],
    ['## Rows [<span class="plan-pro"></span>](/other/ "Pro plan")', ['rows']],
  ])('gives %j its ids', async (source, ids) => {
    expect(await idsOf(source)).toEqual(ids);
  });

  it('keeps badges out of the table of contents', async () => {
    const { toc } = await compilePage('## Rows {#r} <span class="plan-pro"></span>');
    expect(toc).toEqual([{ id: 'r', text: 'Rows', depth: 2 }]);
  });

  it.each([
    ['## A {#x}\n\n## B {#x}', 3, 'already used on line 1'],
    ['## A {#x}\n\n<p id="x">B</p>', 3, 'already used on line 1'],
    ['## A {#vt-main}', 1, 'kept for the site'],
    ['## A {#two words}', 1, 'cannot be the id'],
  ])('refuses %j', async (source, line, words) => {
    expect(await errorsOf(source)).toEqual([problemAt(line, words)]);
  });
});
