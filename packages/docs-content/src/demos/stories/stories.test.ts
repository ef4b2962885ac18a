import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { checkSite } from '@vitrine/docs-content';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { config, createDemoSite, failureOf, page, textOf } from '../testing/compile-demo.js';
import { compileSources, runFiles, toHtml } from '../testing/run-source.js';

const BUTTON = `import { label } from './label';
export const Button = ({ tone = 'loud', children = label, items }: any) => <button className={tone}>{children}{items}</button>;`;
const LIBRARY = { 'content/Button.tsx': BUTTON, 'content/label.ts': "export const label = 'Go';" };
const HEAD = `import type { Decorator, Meta, StoryFn, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { action } from 'storybook/actions';
import { useArgs } from 'storybook/preview-api';
import { expect, fn } from 'storybook/test';
import { Button } from './Button';
`;
const META = `${HEAD}
const meta = { component: Button, args: { tone: 'calm' } } satisfies Meta<typeof Button>;
export default meta;
type Story = StoryObj<typeof meta>;
`;

const show = (text: string, more = {}) =>
  compileSources({
    ...LIBRARY,
    'content/Button.stories.tsx': text,
    ...page({ demo: 'Button.stories.tsx' }),
    ...more,
  });
const previewOf = ({ block }) =>
  textOf(block.variants[0].preview.TS.html).replace(/\s*\n\s*/g, ' ');

it('writes CSF 3 as a person would, and that runs', async () => {
  const { demos, site } = await show(`${META}
export const Primary: Story = { args: { children: 'Save' }, play: async () => { await expect(1).toBe(1); } };
export const Spread: Story = { ...Primary, args: { ...Primary.args, tone: undefined, disabled: true, size: 2 } };
export const Spies: Story = { args: { onClick: fn(), onBlur: action('blur') } };
export const Awkward: Story = { args: { title: 'a "b"', children: ' {a} &amp; <b>' } };
export const Overridden: Story = { args: { size: 1, children: 'No' }, render: (args) => <Button size={0} {...args} tone="own">Yes</Button> };
export const Picked: Story = { args: { text: 'Hi' }, render({ text, ...rest }) { return <Button {...rest}>{text}</Button>; } };
export const Mapped: Story = { args: { children: 'bold' }, argTypes: { children: { mapping: { bold: <b /> } } } };
export const Framed: Story = { decorators: [(Story) => <p><Story /></p>, (story) => <div>{story()}</div>] };
`);
  expect(demos.Primary.code).toBe(`import { Button } from './Button';

export default function Primary() {
  return <Button tone="calm">Save</Button>;
}
`);
  expect(Object.values(demos).slice(1).map(previewOf)).toEqual([
    '<Button disabled size={2}> Save </Button>',
    `<Button tone="calm" onClick={() => {}} onBlur={(...values) => console.log('blur', ...values)} />`,
    `<Button tone="calm" title={'a "b"'}> {' {a} &amp; <b>'} </Button>`,
    '<Button size={1} tone="own"> Yes </Button>',
    '<Button tone="calm">Hi</Button>',
    '<Button tone="calm"> <b /> </Button>',
    '<p> <Button tone="calm" /> </p>',
  ]);
  expect(demos.Framed.render()).toEqual(['<div><p><button class="calm">Go</button></p></div>']);
  expect(demos.Primary.tabs).toEqual(['Primary.tsx']);
  expect(Object.values(demos).filter(({ code }) => /story/i.test(code))).toEqual([]);
  expect(site.library.storybook.standIns).toBeUndefined();
  expect(site.warnings).toEqual([]);
});

it('keeps in `const args` what cannot be written in place', async () => {
  const { demos } = await show(`${META}
const defaults = () => ({ size: 1 });
const text = 'outer';
export const Stateful: Story = { args: { items: [1] }, render: (args) => { useState(); return <Button {...args} />; } };
export const Computed: Story = { args: { ...defaults(), children: 'A' } };
export const Whole: Story = { render: (props) => <p>{Object.keys(props)}</p> };
export const Captured: Story = { args: { children: text }, render: (args) => { const text = 'inner'; return <Button {...args} id={text} />; } };
`);
  expect(demos.Stateful.code).toContain('const args = {\n  items: [1],\n};');
  expect(previewOf(demos.Stateful)).toBe('<Button {...args} tone="calm" />');
  expect(demos.Computed.code).toContain("const args = {\n  tone: 'calm',\n  ...defaults(),\n};");
  expect(demos.Whole.render()).toEqual(['<p>tone</p>']);
  expect(demos.Captured.render()).toEqual(['<button class="calm">outer</button>']);
});

it('renders what Storybook would, however a render uses its args and its context', async () => {
  const { demos } = await show(`${META}
import { useGlobals, useParameter } from 'storybook/preview-api';
export const Lines = { args: { sign: '$', price: '5' }, render: ({ sign, price }) => <p>
  From:
  {sign}
  {price}
</p> };
export const Entity = { args: { text: 'lt;' }, render: (args) => <p>&{args.text}</p> };
export const Commented = { args: { children: 'A' }, render: (args) => <Button {...args}>{/* none */}</Button> };
export const Assigned = { render: ({ size }) => { size ??= 1; return <p>{size}</p>; } };
export const Stepped = { args: { size: 1 }, render: ({ size }) => <p>{++size}</p> };
export const Replaced = { render: (args) => { args = { ...args, children: 'B' }; return <Button {...args} />; } };
export const Recursive = { args: { depth: 1 }, render: function Tree({ depth }) { return <b>{depth > 0 && <Tree depth={0} />}</b>; } };
export const German = { globals: { locale: 'de' }, render: (_, { globals }) => <p>{globals.locale}</p> };
export const Hooked = { globals: { locale: 'de' }, parameters: { unit: 'km' }, render: () => <p>{useGlobals()[0].locale} {useParameter('unit')}</p> };
export const LikeATag = { args: { label: 'Name' }, render: ({ label }) => <label>{label}</label> };
`);
  expect(Object.values(demos).flatMap((demo) => demo.render())).toEqual([
    '<p>From:$5</p>',
    '<p>&amp;lt;</p>',
    '<button class="calm">A</button>',
    '<p>1</p>',
    '<p>2</p>',
    '<button class="calm">B</button>',
    '<b><b></b></b>',
    '<p>de</p>',
    '<p>de km</p>',
    '<label>Name</label>',
  ]);
  expect(previewOf(demos.LikeATag)).toBe('<label>Name</label>');
});

it("writes another story's args as props where a render spreads them", async () => {
  const { demos } = await show(`${META}
const text = 'outer';
export const Item = { args: { children: text, onClick: fn() } };
export const Listed = { render: () => <p><Button {...Item.args} /></p> };
export const Under = { args: { children: 'Own' }, render: (args) => <Button {...Item.args} {...args} /> };
export const Over = { args: { children: 'Own' }, render: (args) => <Button {...args} {...Item.args} /> };
export const Captured = { render: () => { const text = 'inner'; return <Button {...Item.args} tone={text} />; } };
`);
  expect(demos.Listed.code).not.toContain('Item');
  expect(previewOf(demos.Listed)).toBe('<p> <Button onClick={() => {}}>{text}</Button> </p>');
  expect([demos.Under, demos.Over, demos.Captured].flatMap((demo) => demo.render())).toEqual([
    '<button class="calm">Own</button>',
    '<button class="calm">outer</button>',
    '<button class="inner">outer</button>',
  ]);
});

it('reads the casts and the generic arrows of a .ts file, which look like tags', async () => {
  const { demos } = await compileSources({
    ...LIBRARY,
    ...page({ demo: 'Button.stories.ts' }),
    'content/Button.stories.ts': `${HEAD}
export default <Meta>{ component: Button };
export const Cast = <StoryObj>{ args: { size: <number><unknown>1, pick: <T>(item: T) => item } };
`,
  });
  expect(previewOf(demos.Cast)).toBe(
    '<Button size={1 as unknown as number} pick={<T,>(item: T) => item} />',
  );
  expect(demos.Cast.render()).toEqual(['<button class="loud">Go</button>']);
});

it('reads CSF 2, and leaves out what the meta excludes or a tag hides', async () => {
  const { demos, site } = await show(`${HEAD}
export default { title: 'Button', excludeStories: /Data$/, decorators: [(Story) => <p><Story /></p>] } as Meta;
export const rowData = () => [];
const Template: StoryFn = (args) => <Button {...args} />;
/** The \`first\` <b>one</b>. */
export const Bound = Template.bind({});
Bound.args = { children: 'A' };
Bound.storyName = 'A *bound* one';
export const reused_twice: StoryFn = (args) => <Bound {...args} tone="x" />;
reused_twice.args = Bound.args;
export const Hidden = () => null;
Hidden.tags = ['!autodocs'];
`);
  expect(Object.keys(demos)).toEqual(['Bound', 'reused_twice']);
  expect(previewOf(demos.Bound)).toBe('<p> <Button>A</Button> </p>');
  expect(demos.reused_twice.code).not.toMatch(/\w\.args|storyName/);
  expect(demos.reused_twice.render()).toEqual(['<p><button class="x">A</button></p>']);
  const [home] = site.pages;
  expect(home.toc.map(({ text, depth }) => [text, depth])).toEqual([
    ['A *bound* one', 2],
    ['Reused twice', 2],
  ]);
  expect(home.body[0].html).toContain('<p>The <code>first</code> <code>&lt;b></code>one');
});

it('reads factories, and stories that borrow from other files', async () => {
  const { demos } = await show(
    `import preview from './preview';
import { Button } from './all';
import * as Other from './Other.stories';
const meta = preview.meta({ component: Button, args: { tone: 'calm' } });
export const Bare = meta.story();
export const First = meta.story({ args: { children: 'A' } });
First.test('clicks', async () => {});
export const Extended = First.extend({ args: { tone: 'loud' } });
export const Composed = meta.story({ args: { ...First.composed.args, ...Other.Plain.args } });
export const Bound = meta.story({ args: Other.WithData.args });
`,
    {
      'content/preview.ts':
        "import { definePreview } from '@storybook/react-vite';\nexport default definePreview({});",
      'content/all.ts': "export * from './Button';\nexport * from './missing';",
      'content/Other.stories.ts':
        "const data = 'B';\nexport default {};\nexport const Plain = { args: { size: 1 } };\nexport const WithData = { args: { children: data } };",
    },
  );
  expect(Object.values(demos).slice(0, 4).map(previewOf)).toEqual([
    '<Button tone="calm" />',
    '<Button tone="calm">A</Button>',
    '<Button tone="loud">A</Button>',
    '<Button tone="calm" size={1}> A </Button>',
  ]);
  expect(demos.First.code).toMatch(/^import \{ Button \} from '.\/Button';\n\nexport default/);
  expect(demos.Bound.render()).toEqual(['<button class="calm">B</button>']);
});

it('gives stand-ins to a story that needs Storybook as it runs', async () => {
  const { demos } = await show(`${META}
const make = (children: string): Story => ({ args: { children } });
const withTone: Decorator = (Story, { args }) => <Story args={{ ...args, tone: args.tone + '!' }} />;
export const Made = make('A');
export const Changing: Story = { render: () => { const [{ tone }] = useArgs(); return <i>{tone}</i>; } };
export const Decorated: Story = { decorators: [withTone] };
export const InContext: Story = { parameters: { note: <u /> }, render: (_, { parameters }) => parameters.note };
`);
  expect(Object.values(demos).flatMap((demo) => demo.render())).toEqual([
    '<button class="calm">A</button>',
    '<i>calm</i>',
    '<button class="calm!">Go</button>',
    '<u></u>',
  ]);
  expect(demos.Changing.tabs).toEqual(['Changing.tsx', 'stand-ins.tsx']);
  expect(demos.Changing.code).toContain("import { useArgs, composeStory } from './stand-ins';");
  expect(demos.Changing.module.imports).toEqual(['react']);
  expect(demos.Changing.files.at(-1).code).not.toContain('linkTo');
});

it('puts the preview file around stories, and its CSS with the library', async () => {
  const { demos, site } = await show(
    `${META}export const Primary: Story = { parameters: { note: 'N' } };`,
    {
      ...config("stories: { preview: '.storybook/preview.tsx' }"),
      '.storybook/tokens.css': ':root { --brand: gold }',
      '.storybook/preview.tsx': `import { Page } from './only-for-storybook';
import './tokens.css';
export const globalTypes = { theme: { toolbar: { items: ['light', { value: 'dark' }] } } };
export default {
  args: { size: 3 },
  parameters: { docs: { page: Page }, side: 'S' },
  decorators: [(Story, { globals, parameters }) => <p title={globals.theme + parameters.note + parameters.side}><Story /></p>],
};`,
    },
  );
  expect(previewOf(demos.Primary)).toBe('<Button size={3} tone="calm" />');
  expect(site.library.css).toContain('--brand');

  const { code, context } = demos.Primary.module.frame;
  const preview = runFiles([
    { path: 'preview.tsx', code },
    { path: 'tokens.css.js', code: '' },
  ]).default;
  const Frame = runFiles([{ path: 'a.tsx', code: site.library.storybook.standIns }]).createFrame(
    preview,
    context,
  );
  expect(toHtml(() => Frame({ mode: 'dark', children: 'story' }))).toBe(
    '<p title="darkNS">story</p>',
  );
});

it("gives tabs to the example's own files, and has an editor take the library's from the bundle", async () => {
  const { demos, root } = await show(
    `import { Button } from './Button';
import { Icon } from '../src/Icon';
import { rows } from './rows';
export default { component: Button, parameters: { docs: { story: { inline: false, height: '20rem' } } } };
export const Full = { args: { items: rows, children: <Icon /> } };
export { Passed, Shown } from './more';`,
    {
      'package.json': '{}',
      'src/index.ts': "export * from './Icon';",
      'src/Icon.tsx': "import './icon.scss';\nexport const Icon = () => <i />;",
      'src/icon.scss': '',
      'content/rows.ts': 'export const rows = [1];',
      'content/more.tsx':
        "export const Passed = { args: { tone: 'calm' } };\nexport const Shown = () => <u />;",
    },
  );
  expect(demos.Full.tabs).toEqual(['content/Full.tsx', 'content/rows.ts']);
  expect(demos.Full.block.options).toEqual({ iframe: true, height: '20rem' });
  const bundled = demos.Full.files.flatMap((file) => file.bundled ?? []);
  expect(bundled.map((name) => demos.Full.module.bundled[name])).toEqual([
    `${root}/content/Button.tsx`,
    `${root}/src/Icon.tsx`,
  ]);
  expect(previewOf(demos.Passed)).toBe('<Button tone="calm" />');
  expect(demos.Shown.render()).toEqual(['<u></u>']);
});

it('warns at its line of what only Storybook does, and still shows the story', async () => {
  const { demos, site } = await show(`import { withRouter } from 'storybook-addon-router';
import { addons } from 'storybook/preview-api';
import { Button } from './Button';
export default { component: Button, decorators: [withRouter] };
export const Loaded = {
  loaders: [async () => ({})],
  args: { onClick: () => addons.getChannel() },
  parameters: { msw: [] },
};
`);
  expect(site.warnings.map(({ code, file, line }) => `${code} ${file}:${line}`)).toEqual(
    [1, 2, 6, 8].map((line) => `story content/Button.stories.tsx:${line}`),
  );
  expect(demos.Loaded.render()).toEqual(['<button class="loud">Go</button>']);
});

it.each([
  ['Button.stories.tsx#Primari', /exports no story named "Primari".\n.*"#Primary"/],
  [
    'examples.tsx',
    /is a file of stories, so its default export is not a component.\n.*Primary, Second/,
  ],
  [
    'Empty.stories.tsx',
    /content\/Empty.stories.tsx:2 has no "render", and its meta no "component"/,
  ],
  ['Gone.stories.tsx', /content\/Gone.stories.tsx does not exist/],
  ['Broken.stories.tsx', /content\/Broken.stories.tsx:2 has a syntax error/],
])('explains what is wrong with %s', async (demo, message) => {
  const text = `${META}export const Primary = {};\nexport const Second = {};`;
  const files = {
    'content/Button.stories.tsx': text,
    'content/examples.tsx': text,
    'content/Empty.stories.tsx': 'export default {};\nexport const A = {};',
    'content/Broken.stories.tsx': 'export default {};\nexport const A = {;',
  };
  expect(await failureOf({ ...LIBRARY, ...files, ...page({ demo }) })).toMatch(message);
});

it('is type-checked with no Storybook installed', async () => {
  const root = createDemoSite({
    'content/Button.tsx':
      "export const Button = (props: { tone?: 'calm' }) => <b>{props.tone}</b>;",
    'content/Button.stories.tsx': `${META}export const Right: Story = { render: (args) => <Button {...args} />, play: ({ canvas }) => expect(canvas) };
export const Wrong: Story = { args: { tone: 'loud' } };`,
    ...page({ demo: 'Button.stories.tsx' }),
  });
  symlinkSync(
    join(import.meta.dirname, '../../../../../node_modules/@types'),
    join(root, 'node_modules/@types'),
    'junction',
  );
  const { findings, counts } = await checkSite({ root });
  expect(findings).toMatchObject([{ code: 'type', file: 'content/Button.stories.tsx', line: 12 }]);
  expect(counts.demos).toBe(2);
});

describe('whatever its args and its render', () => {
  const text = fc.string({
    unit: fc.constantFrom(...'a "\'`\\{}<>&;#\n\u00a0\u2028$'),
    maxLength: 5,
  });
  const value = fc.oneof(
    text.map((each) => JSON.stringify(each)),
    fc.constantFrom(
      'true',
      'false',
      'null',
      'undefined',
      '-1',
      '"&lt;"',
      'shared',
      '[1, shared]',
      '<i />',
      '<>a</>',
      'shared || 2',
    ),
  );
  const args = fc
    .dictionary(fc.constantFrom('a', 'b', 'children', '"data-x"', '"not a name"'), value, {
      maxKeys: 4,
    })
    .map((each) => Object.entries(each).map(([key, code]) => `${key}: ${code}`))
    .chain((members) => fc.shuffledSubarray([...members, '...base', '...more()']))
    .map((members) => `{ ${members.join(', ')} }`);
  const render = fc.constantFrom(
    '(args) => <Dump {...args} />',
    '(args) => <Dump a="early" {...args} b="late"></Dump>',
    '(args) => <Dump {...args} {...base}>own</Dump>',
    '(p) => <><Dump {...p} /><Dump {...p} a={p.b} /></>',
    '(args) => <Dump a={args.a || args.b || "none"}>{args.children}</Dump>',
    '({ a, b: shared = 5, ...rest }) => <Dump {...rest} c={{ a }} d={shared} />',
    '({ a, b = a }) => <Dump b={b} />',
    '({ ...args }) => <Dump {...args} />',
    '({ a, ...args }) => <Dump {...args} c={[a]} />',
    '({ children }) => [1].map((shared) => <Dump key={shared}>x{children}</Dump>)',
    '(args) => { const [a] = useState(args.a); return <Dump c={a} {...args} />; }',
    '(args) => <Dump all={args} each={[0].map((args) => args)} />',
  );

  it('a story shows what its render gives for its args', async () => {
    const examples = [
      { args: '{ ...more() }', render: '({ ...args }) => <Dump {...args} />' },
      { args: '{ ...more(), b: 1 }', render: '({ b, ...rest }) => <Dump {...rest} c={b} />' },
    ];
    const stories = [
      ...examples,
      ...fc.sample(fc.record({ args, render }), { seed: 15, numRuns: 50 }),
    ];
    const file = `import { Children, isValidElement, useState } from 'react';
const shared = 'S';
const base = { a: 'base' };
const more = () => ({ b: 'more' });
const plain = (value) => (isValidElement(value) ? 'element' : value?.constructor === Object ? Object.keys(value).sort().map((key) => [key, value[key]]) : value);
const Dump = ({ children, ...props }) => <p title={JSON.stringify(Object.entries(props).filter(([, each]) => each !== undefined).sort(([a], [b]) => (a < b ? -1 : 1)), (_, each) => plain(each))}>{children}</p>;
export default { args: { b: 'meta' } };
${stories.map((each, index) => `export const S${index} = { args: ${each.args}, render: ${each.render} };`).join('\n')}`;
    const { demos } = await compileSources({
      'content/All.stories.jsx': file,
      ...page({ demo: 'All.stories.jsx' }),
    });
    const original = runFiles([{ path: 'All.stories.jsx', code: file }]);
    for (const [index, written] of stories.entries()) {
      const story = original[`S${index}`];
      const { render: renderShown, code } = demos[`S${index}`];
      const expected = toHtml(() => story.render({ ...original.default.args, ...story.args }));
      expect(renderShown(), JSON.stringify(written) + code).toEqual([expected]);
    }
  });
});
