import { describe, expect, it } from 'vitest';
import {
  compileFence,
  compilePage,
  errorsOf,
  fence,
  outline,
  problemAt,
  textOf,
} from '../testing/compile-page.js';

describe('fences', () => {
  it.each([
    'tsx title="My {1}.tsx" {2,4-5} showLineNumbers',
    "tsx{2, 4-5} showLineNumbers title='My {1}.tsx'",
  ])('reads the options %s', async (info) => {
    const block = await compileFence(info, 'a\nb\n\n\td\ne');
    expect(block).toMatchObject({ language: 'tsx', title: 'My {1}.tsx', lineNumbers: true });
    const marked = block.html.split('\n').map((line) => line.includes('line marked'));
    expect(marked).toEqual([false, true, false, true, true]);
    expect(textOf(block.html)).toBe('a\nb\n\n\td\ne');
  });

  it('keeps markers in a fence as code', async () => {
    const code = ':::info\n{{"demo": "Gone.tsx"}}\n<codeblock>';
    expect(textOf((await compileFence('', code)).html)).toBe(code);
  });

  it('nests in a list item', async () => {
    const { body } = await compilePage('3. Run:\n\n   ```sh\n   ls\n   ```\n4. Done');
    expect(outline(body)).toBe('ol(li(p code) li)');
    expect(body[0]).toMatchObject({ props: { start: 3 } });
  });

  it.each(['klingon', 'constructor'])(
    'shows the unknown language %s as plain text',
    async (name) => {
      const { body, warnings } = await compilePage(`A\n\n${fence(name, 'if <a>')}`);
      expect(body[1]).toMatchObject({ html: '<span class="line">if &lt;a&gt;</span>' });
      expect(warnings).toEqual([problemAt(3, name)]);
    },
  );

  it.each([
    [fence('js {1-99999999999}', 'a'), '{1-99999999999}'],
    [fence('js titel="a"', 'a'), 'titel'],
    ['```js\na\n\n## Lost', 'never closed'],
  ])('warns of %j', async (source, words) => {
    expect((await compilePage(source)).warnings).toEqual([problemAt(1, words)]);
  });
});

describe('tab groups', () => {
  it.each(['', '\n'])('labels each tab, with %j between the lines', async (gap) => {
    const fences = [fence('bash npm', 'a'), fence('js title="b.js"', 'b'), fence('css', 'c')];
    const source = ['<codeblock storageKey="tool">\n', ...fences, '</codeblock>'].join(gap);
    expect((await compilePage(source)).body).toMatchObject([
      {
        type: 'code-tabs',
        storageKey: 'tool',
        tabs: [{ label: 'npm', code: { language: 'bash' } }, { label: 'b.js' }, { label: 'css' }],
      },
    ]);
  });

  it.each([
    [`<codeblock>\n${fence('sh a', 'a')}`, 1, 'never closed'],
    [`:::info\n<codeblock>\n${fence('sh a', 'a')}:::`, 2, 'never closed'],
    ['A\n</codeblock>', 2, 'closes nothing'],
    ['<codeblock>\n</codeblock>', 1, 'must hold code fences'],
    [`<codeblock>\n${fence('sh a', 'a')}Text\n</codeblock>`, 5, 'nothing else'],
    [`<codeblock>\n${fence('sh a', 'a').repeat(2)}</codeblock>`, 5, 'label "a"'],
    ['Use <codeblock> here', 1, 'shares its line'],
  ])('refuses %j', async (source, line, words) => {
    expect(await errorsOf(source)).toEqual([problemAt(line, words)]);
  });
});
