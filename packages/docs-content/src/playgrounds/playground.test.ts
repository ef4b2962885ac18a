import { compileSite, type CompiledSite } from '@vitrine/docs-content';
import {
  getStartValues,
  listBlocks,
  writePlaygroundCode,
  type PlaygroundBlock,
} from '@vitrine/docs-core';
import ts from 'typescript';
import { beforeEach, describe, expect, it } from 'vitest';
import { installed, readAsset } from '../demos/testing/compile-demo.js';
import { installReactTypes } from '../testing/api.js';
import { getFailure, getPage } from '../testing/compile.js';
import { createTempSite } from '../testing/temp-site.js';

const LIBRARY = `import type * as React from 'react';
export enum Level { Low = 1, High = 2 }
export interface ButtonProps extends React.ComponentProps<'button'> {
  /** How much it stands out. */
  tone?: 'calm' | 'loud';
  size?: 'sm' | 'lg' | (string & {});
  level?: Level;
  /** @default true */
  rounded?: boolean;
  /** @default \`true\` on a phone */
  wide?: boolean;
  gap?: number;
  width?: number | string;
  textColor?: string;
  icon?: React.ReactNode;
  marks?: number[];
  rawHtml?: string;
  className?: string;
  /** @deprecated */
  old?: boolean;
  onHold?: (ms: number) => void;
  onMeasure?: () => number;
}
export function Button({ tone = 'calm', gap = 4, level = Level.High }: ButtonProps) { return <button />; }
export function Switch(props: { checked?: boolean; defaultChecked?: boolean; onChange?(on: boolean): void; children?: React.ReactNode }) { return <i />; }
export function Dialog(props: { open: boolean; onClose(): void; title: string; rows: string[] }) { return <i />; }
export function useButton() { return 1; }
`;

const FILES = {
  'src/index.tsx': LIBRARY,
  'content/Bar.tsx': `import { Button as Action } from '../src/index';
const marks = [1];
export default () => (
  <nav>
    <Action tone="loud" gap={marks.length} marks={marks} aria-label="A &amp; B">
      Save
      all
    </Action>
  </nav>
);
`,
  'content/Tag.stories.tsx': `const Tag = (props: object) => <b />;
export default {
  component: Tag,
  args: { label: 'New', count: 2, secret: 'x', onPick: () => {} },
  argTypes: {
    count: { control: { type: 'range', min: 0, max: 9 }, description: 'How many.' },
    shape: { options: ['round', 'square'], table: { defaultValue: { summary: 'round' } } },
    secret: { control: false },
  },
};
export const Basic = {};
export const Other = { render: () => <p /> };
`,
  'content/Paid.tsx': `import 'paid';\nimport { Switch } from '../src/index';\nexport default function Paid() { return <Switch defaultChecked />; }`,
  ...installed('react', '19.1.0'),
  ...installed('react-dom', '19.1.0'),
  ...installed('paid', '1.0.0'),
  'node_modules/paid/index.js': '',
  'vitrine.config.ts': `export default {
    title: 'Acme',
    api: [{ path: '/api', from: './src/index.tsx', importFrom: '@acme/ui' }],
    demos: { withhold: ({ imports }) => (imports.includes('paid') ? 'Needs a key.' : undefined) },
  };`,
};

/** Each directive is on the line of twice its index, plus 3. */
function compilePage(directives: object[], file = 'content/index.md') {
  const lines = directives.map((each) => `{${JSON.stringify(each)}}`);
  const root = createTempSite({ ...FILES, [file]: ['# Home', ...lines].join('\n\n') });
  installReactTypes(root);
  return compileSite({ root });
}

const codeOf = (block: PlaygroundBlock, part: 'element' | 'file' = 'element') =>
  writePlaygroundCode(block, getStartValues(block.controls), part);

describe('a playground', () => {
  const DIRECTIVES = {
    plain: { playground: 'Button' },
    picked: {
      playground: 'Button',
      props: ['gap', 'tone', 'onHold'],
      values: { tone: 'loud', marks: [1, 2], children: 'Go' },
      controls: { gap: { min: 0, max: 8 } },
      height: 200,
    },
    twins: { playground: 'Switch', prop: [] },
    required: { playground: 'Dialog', values: { title: 'Hi', rows: [] } },
    demo: { demo: 'Bar.tsx', playground: 'Button' },
    story: { playground: 'Tag.stories.tsx#Basic' },
    paid: { playground: 'Paid.tsx' },
    none: { playground: 'Tag.stories.tsx#Other' },
  };
  let site: CompiledSite;
  let blocks: Record<keyof typeof DIRECTIVES, PlaygroundBlock>;

  let twin: string;

  // Once, but not in `beforeAll`: a site's folder lasts for one test.
  beforeEach(async () => {
    if (site) return;
    site = await compilePage(Object.values(DIRECTIVES), 'content/index.mdx');
    twin = String(await readAsset(site, '/index.html.md'));
    const found = listBlocks(getPage(site, '/').body);
    blocks = Object.fromEntries(Object.keys(DIRECTIVES).map((key, index) => [key, found[index]]));
  });

  it('has a control for each prop that its type allows, at its default', () => {
    expect(blocks.plain.controls).toEqual([
      { name: 'children', kind: 'text', start: 'Button' },
      { name: 'level', kind: 'choice', options: [1, 2], default: 2, start: 2 },
      { name: 'size', kind: 'choice', options: ['sm', 'lg'] },
      {
        name: 'tone',
        kind: 'choice',
        options: ['calm', 'loud'],
        default: 'calm',
        start: 'calm',
        description: 'How much it stands out.',
      },
      { name: 'wide', kind: 'choice', options: [false, true] },
      { name: 'textColor', kind: 'color', start: '' },
      { name: 'gap', kind: 'number', default: 4, start: 4 },
      { name: 'rounded', kind: 'boolean', default: true, start: true },
      { name: 'disabled', kind: 'boolean', start: false },
      { name: 'icon', kind: 'text', start: '' },
      { name: 'width', kind: 'text', takesNumber: true, start: '' },
    ]);
    expect(blocks.plain.callbacks).toEqual(['onHold', 'onClick']);
    expect(codeOf(blocks.plain, 'file')).toBe(
      "import { Button } from '@acme/ui';\n\nexport default function Demo() {\n  return <Button>Button</Button>;\n}\n",
    );
  });

  it('takes its props, values and settings from the options, and has an anchor of its own', () => {
    expect(blocks.picked).toMatchObject({
      id: 'Button-1',
      options: { height: 200 },
      controls: [
        { name: 'gap', min: 0, max: 8 },
        { name: 'tone', start: 'loud' },
      ],
      callbacks: ['onHold'],
    });
    expect(codeOf(blocks.picked)).toBe('<Button marks={[1, 2]} tone="loud">Go</Button>');
  });

  it('follows controlled props, and writes code that works when pasted', () => {
    expect(blocks.twins.controls).toMatchObject([
      { name: 'checked', follows: ['onChange'], setAs: 'defaultChecked' },
      { name: 'children', start: '' },
    ]);
    expect(blocks.required.controls).toContainEqual(
      expect.objectContaining({ name: 'open', follows: ['onClose'] }),
    );
    expect(codeOf(blocks.required).replace(/\s+/g, ' ')).toBe(
      '<Dialog onClose={() => {}} rows={[]} title="Hi" open={false} />',
    );
  });

  it("starts from a demo's constants, and leaves it its expressions", () => {
    const names = blocks.demo.controls.map(({ name }) => name);
    expect(names).not.toContain('gap');
    expect(codeOf(blocks.demo, 'file')).toContain(`  <nav>
    <Action
      gap={marks.length}
      marks={marks}
      aria-label="A &amp; B"
      tone="loud"
    >
      Save all
    </Action>
  </nav>`);
  });

  it("starts from a story's args and argTypes, with no types", () => {
    expect(blocks.story).toMatchObject({
      name: 'Tag',
      callbacks: ['onPick'],
      controls: [
        { name: 'label', kind: 'text', start: 'New' },
        { name: 'shape', kind: 'choice', options: ['round', 'square'], default: 'round' },
        { name: 'count', kind: 'number', min: 0, max: 9, start: 2, description: 'How many.' },
      ],
    });
    expect(codeOf(blocks.story)).toContain('secret="x"');
  });

  it('is a plain demo, with a warning, for a story that does not render its component', () => {
    expect(blocks.none.type).toBe('demo');
    expect(site.warnings).toContainEqual(expect.objectContaining({ code: 'playground', line: 17 }));
  });

  it('warns of an unknown option', () => {
    expect(site.warnings[0]).toMatchObject({ line: 7, hint: 'Did you mean "props"?' });
  });

  it('is withheld as a demo is', () => {
    expect(blocks.paid).toMatchObject({ name: 'Switch', withheld: 'Needs a key.' });
    expect(blocks.paid.moduleId).toBeUndefined();
    expect(codeOf(blocks.paid)).toBe('<Switch defaultChecked />');
    expect([site.withheldCount, site.modules.length]).toEqual([1, 7]);
  });

  it('is in the twin, and can be searched for', async () => {
    expect(twin).toContain('**Playground: Button**');
    expect(twin).toContain('return <Button>Button</Button>;');
    expect(twin).toContain('- `tone: "calm" | "loud"` How much it stands out.');
    const index = site.assets.filter(({ path }) => path.includes('/search/'));
    const texts = await Promise.all(index.map((asset) => asset.read()));
    expect(texts.join()).toContain('Dialog playground');
  });

  it('writes code that gives back any text', () => {
    const PARTS = [
      ...'ab "\'`\\{}<>&;$/*\n\r\t\u00a0\u2028\u0000中😀',
      '&amp;',
      '\ud800',
      '${',
      '//',
    ];
    let seed = 15;
    const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
    for (let round = 0; round < 300; round += 1) {
      const text = Array.from(
        { length: 1 + random(round % 9 ? 5 : 70) },
        () => PARTS[random(PARTS.length)],
      ).join('');
      const code = writePlaygroundCode(blocks.plain, { children: text, icon: text }, 'element');
      const { outputText, diagnostics } = ts.transpileModule(`result(${code})`, {
        reportDiagnostics: true,
        fileName: 'Demo.tsx',
        compilerOptions: { jsx: ts.JsxEmit.React, jsxFactory: 'list' },
      });
      expect(diagnostics, code).toEqual([]);
      const check = (element: unknown) => expect(element, code).toEqual([0, { icon: text }, text]);
      new Function('result', 'list', 'Button', outputText)(check, Array.of, 0);
    }
  });
});

it('names each mistake in a playground, with its line and its mend', async () => {
  const MISTAKES: [object, string, string][] = [
    [{ playground: 'Buton' }, '"Buton" is not in the API reference.', 'Did you mean "Button"?'],
    [{ playground: 'useButton' }, 'is not a component.', '"Button"'],
    [{ playground: 7 }, 'must be the name of a component', '{{"playground": "Button"}}'],
    [{ playground: 'Button', props: 'tone' }, 'cannot be "tone"', 'a list of props'],
    [{ playground: 'Button', controls: { gap: { min: 2, max: 1 } } }, '"controls"', 'greater'],
    [{ playground: 'Button', exclude: ['tones'] }, 'is not a prop of Button', '"tone"'],
    [{ playground: 'Button', values: { tone: 'soft' } }, 'cannot be "soft"', '"calm" | "loud"'],
    [{ playground: 'Button', values: { gap: [1] } }, 'cannot be [1]', 'number'],
    [{ playground: 'Button', props: ['marks'] }, '"marks" cannot have a control', '"values"'],
    [
      { playground: 'Button', values: { gap: 9 }, controls: { gap: { max: 5 } } },
      'value, 9',
      '"controls"',
    ],
    [{ playground: 'Dialog' }, 'requires "rows", "title"', '"values": {"rows": …, "title": …}'],
    [{ playground: 'Button', demo: 'Bar.tsx', props: ['gap'] }, 'an expression', 'a constant'],
    [{ playground: 'Switch', demo: 'Bar.tsx' }, 'content/Bar.tsx has no <Switch>', 'one element'],
    [{ playground: 'Button', demo: 'Baz.tsx' }, 'does not exist', '"Bar.tsx"'],
  ];
  const { diagnostics } = await getFailure(compilePage(MISTAKES.map(([directive]) => directive)));
  expect(diagnostics.toSorted((a, b) => a.line - b.line)).toMatchObject(
    MISTAKES.map(([, message, hint], index) => ({
      file: 'content/index.md',
      line: index * 2 + 3,
      message: expect.stringContaining(message),
      hint: expect.stringContaining(hint),
    })),
  );
});
