import { describe, expect, it } from 'vitest';
import { openSearch } from '../../testing/search.js';
import {
  compilePage,
  compileSiteWith,
  errorsOf,
  fence,
  outline,
  problemAt,
} from '../testing/compile-page.js';

const lines = (...each: string[]) => each.join('\n');
const tabs = (...each: string[]) => lines('::::tabs', ...each, '::::');
const htmlOf = async (source: string, files?: Record<string, string>) =>
  (await compilePage(source, files)).html.replaceAll('\n', '');

describe('tabs', () => {
  it('hold any blocks, and keep their key and their default', async () => {
    const source = lines(
      '::::tabs{storageKey="os"}',
      ':::tab macOS\n## Brew\n{{"demo": "Basic.tsx"}}\n:::',
      `:::tab Linux {default}\n${fence('sh', 'ls')}${tabs(':::tab apt\nA\n:::')}\n:::`,
      '::::',
    );
    const { body, toc } = await compilePage(source);
    expect(outline(body)).toBe('tabs(macOS(html demo) Linux(code tabs(apt(html))))');
    expect(body[0]).toMatchObject({ storageKey: 'os', initial: 1 });
    expect(toc).toMatchObject([{ id: 'brew' }]);
    expect((await compileSiteWith(source)).modules).toHaveLength(1);
  });

  it.each([
    [':::tab A b', 'A b'],
    [':::Tab[Use `{x}` {y}]', 'Use {x} {y}'],
    [':::tab 1. \\{a\\}', '1. {a}'],
    [':::tab{label="<b> }"}', '<b> }'],
    [":::tab{ label='中', default=false }", '中'],
  ])('read the label of %s', async (opener, label) => {
    const { body } = await compilePage(tabs(`${opener}\nA\n:::`));
    expect(outline(body)).toBe(`tabs(${label}(html))`);
  });
});

describe('cards', () => {
  it('resolve their links and icons, and escape their titles', async () => {
    const card = ':::card{title="<A>" href="./other.md#other" icon="./a.svg"}\nText\n:::';
    const files = { 'content/a.svg': '<svg width="8" height="8"/>' };
    const html = await htmlOf(lines('::::cards', card, ':::card B {icon=🚀}\n:::', '::::'), files);
    expect(html).toMatch(/<img src="\/_vitrine\/images\/a\.\w+\.svg" alt=""/);
    expect(html).toContain('<a href="/other/#other">&lt;A></a></p><p>Text</p>');
    expect(html).toContain('aria-hidden="true">🚀</div><p class="vt-tile-title">B</p>');
    expect(html).not.toContain('mask-image');
  });

  it('colour an icon that is drawn in currentColor, and no other image', async () => {
    const files = { 'content/a.svg': '<svg stroke="currentColor"/>' };
    const html = await htmlOf(':::card A {icon="./a.svg"}\n![B](./a.svg)\n:::', files);
    expect(html.match(/<img [^>]*>/g).map((tag) => tag.includes('mask-image'))).toEqual([
      true,
      false,
    ]);
  });

  it.each([
    [2, '', 2],
    [3, '', 3],
    [4, '', 2],
    [6, '', 3],
    [4, '{columns=4}', 4],
  ])('lay out %i %s in %i columns', async (count, options, columns) => {
    const html = await htmlOf(`::::cards${options}\n${':::card A\n:::\n'.repeat(count)}::::`);
    expect(html).toContain(`--vt-columns:${columns}`);
  });
});

it('makes steps of a list, from its own number, or of the headings of one level', async () => {
  expect(await htmlOf(':::steps\n3. A\n4. B\n:::')).toBe(
    '<ol start="3" class="vt-steps" role="list" style="counter-reset:vt-step 2"><li>A</li><li>B</li></ol>',
  );
  const step = `### A\n#### Aside\n${fence('sh', 'ls')}`;
  const { body, toc } = await compilePage(`:::steps\nFirst\n${step}### B\n1. C\n:::`);
  expect(outline(body)).toBe('html div(div(h3 h4 code) div)');
  expect(toc.map(({ id }) => id)).toEqual(['a', 'b']);
});

it('puts neighbouring accordions in one frame, whatever they hold', async () => {
  const source = lines(
    ':::accordion A {open id=first}\nText\n:::\n<!-- note -->',
    `:::accordion B\n${fence('sh', 'ls')}:::`,
    'Between',
    ':::accordion C\n:::',
  );
  const { body } = await compilePage(source);
  expect(outline(body)).toBe('div(details details(summary code)) html');
  expect(body[0].content.map(({ props }) => props)).toEqual([{ id: 'first', open: true }, {}]);
});

it('tells folders, files, marks and comments apart', async () => {
  const list = '- src holds it\n  - **a b.ts** *new*\n  - …\n- lib/\n- [`c.md`](./other.md)';
  const html = await htmlOf(`:::files\n${list}\n:::`);
  expect(html.match(/<span.*?<\/span>(<small>.*?<\/small>)?/g)).toEqual([
    '<span data-entry="folder">src/</span><small> holds it</small>',
    '<span data-entry="file"><strong>a b.ts</strong></span><small> <em>new</em></small>',
    '<span data-entry="more">…</span>',
    '<span data-entry="folder">lib/</span>',
    '<span data-entry="file"><a href="/other/"><code>c.md</code></a></span>',
  ]);
  expect(html.match(/<details open>/g)).toHaveLength(1);
});

it("keeps a badge out of a heading's id, the contents and the title", async () => {
  const page = await compilePage(
    '# Grid <vt-badge>Beta</vt-badge>\n## Rows <vt-badge type="tip">New</vt-badge>',
  );
  expect(page).toMatchObject({ title: 'Grid', toc: [{ id: 'rows', text: 'Rows' }] });
  expect(page.titleHtml).toBe('Grid <span class="vt-badge" data-kind="neutral">Beta</span>');
  expect(page.html).toContain('<span class="vt-badge" data-kind="success">New</span>');
});

it('gives every text to search and to the twin', async () => {
  const site = await compileSiteWith(
    lines(
      '# Page\n## Rows <vt-badge>Alpaca</vt-badge>',
      tabs(':::tab Bison\nOne\n:::\n:::tab Two\nCamel\n:::'),
      '::::cards\n:::card Dingo {href="./other.md" icon=🚀}\nThree\n:::\n::::',
      ':::accordion Emu\nFerret\n:::',
      ':::steps\n1. Gecko\n:::',
      ':::files\n- src\n  - heron.ts four\n:::',
    ),
  );
  const { hrefs } = openSearch(site);
  for (const word of ['alpaca', 'bison', 'camel', 'dingo', 'emu', 'ferret', 'gecko', 'heron']) {
    expect(await hrefs(word), word).toEqual(['/page/#rows']);
  }
  const twin = await site.assets.find(({ path }) => path === '/page/index.html.md').read();
  expect(twin.split('\n').filter(Boolean)).toEqual([
    '# Page',
    '## Rows (Alpaca)',
    ...['**Bison**', 'One', '**Two**', 'Camel'],
    ...['- **[Dingo](/other/)**', '  Three'],
    ...['**Emu**', 'Ferret'],
    '1. Gecko',
    ...['- src/', '  - heron.ts four'],
  ]);
});

it.each([
  ['A\n\n:::tab A\n:::', 3, 'not directly inside Tabs'],
  [tabs(':::tab A\n:::', 'Text'), 4, 'must hold Tab components'],
  [tabs(':::tab A\n:::\n:::tab A\n:::'), 4, 'Two tabs have the label "A"'],
  [tabs(':::tab A {default}\n:::\n:::tab B {default}\n:::'), 4, 'marked "default"'],
  [tabs(':::tab\n:::'), 2, 'needs the prop "label"'],
  [':::card{titel="A"}\n:::', 1, 'no prop "titel"'],
  [':::card A {__proto__=a}\n:::', 1, 'no prop "__proto__"'],
  [':::card A {icon="rocket"}\n:::', 1, "must be an emoji, or an image's path"],
  ['A\n\n:::card A {icon="./gone.svg"}\n:::', 3, 'does not exist'],
  [':::card A {title="B"}\n:::', 1, 'twice'],
  [':::card{title="A}\n:::', 1, 'cannot be read'],
  ['::::cards{columns=9}\n:::card A\n:::\n::::', 1, 'from 1 to 4'],
  ['::::cards\nText\n::::', 2, 'must hold Card components'],
  [':::accordion A {open=yes}\n:::', 1, 'must be true or false'],
  ['## A {#a}\n:::accordion B {id=a}\n:::', 2, 'already used'],
  [':::steps\n- A\n:::', 1, 'no numbered list'],
  [':::steps Title\n1. A\n:::', 1, 'takes no title'],
  [':::steps\n1. A', 1, ':::steps is never closed'],
  [':::files\nText\n:::', 2, 'must hold a list'],
  ['A\n<vt-badge type="new">A</vt-badge>', 2, 'must be one of: neutral, info'],
  ['{{"api": "A", "sections": "props"}}', 1, 'no prop "sections"'],
  ["{{'api': 'A'}}", 1, 'wrong quotes'],
])('refuses %j', async (source, line, words) => {
  const errors = (await errorsOf(source)).filter(({ code }) => code !== 'api-export');
  expect(errors).toEqual([problemAt(line, words)]);
});
