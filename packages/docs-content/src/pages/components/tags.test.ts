import { expect, it } from 'vitest';
import { compile, getFailure, getPage } from '../../testing/compile.js';

const bodyOf = async (file: string, source: string) =>
  getPage(await compile({ [`content/${file}`]: source }), '/').body;

it.each([
  ['<Callout type="tip" title="A">*B*</Callout>', ':::tip A\n*B*\n:::'],
  ['Before <Callout>A</Callout> after', 'Before\n:::info\nA\n:::\nafter'],
  [
    '<Tabs storageKey="k">\n  <Tab label="a">A</Tab>\n  <Tab label={2} default>\n    - B\n  </Tab>\n</Tabs>',
    '::::tabs{storageKey=k}\n:::tab a\nA\n:::\n:::tab 2 {default}\n- B\n:::\n::::',
  ],
  ['<Tabs><Tab label="a">A</Tab></Tabs>', '::::tabs\n:::tab a\nA\n:::\n::::'],
  [
    '<Cards columns={3}>\n<Card title="A" href="/" />\n<Card title="B">C</Card>\n</Cards>',
    '::::cards{columns=3}\n:::card A {href=/}\n:::\n:::card B\nC\n:::\n::::',
  ],
  [
    '<Accordion title="A" open>B</Accordion>\n{/* note */}\n<Accordion title="C">\n:::info\nD\n:::\n</Accordion>',
    ':::accordion A {open}\nB\n:::\n:::accordion C\n:::info\nD\n:::\n:::',
  ],
  ['<Steps>\n### A\nB\n</Steps>', ':::steps\n### A\nB\n:::'],
  ['<Files>\n- a\n  - b\n</Files>', ':::files\n- a\n  - b\n:::'],
  ['## A <Badge type="tip">B</Badge>', '## A <vt-badge type="tip">B</vt-badge>'],
  ['<Badge>\nA\n</Badge>', '<vt-badge>A</vt-badge>'],
])('gives %j the page that its form for .md gives', async (tags, colons) => {
  expect(await bodyOf('index.mdx', tags)).toEqual(await bodyOf('index.md', colons));
});

it.each([
  ['<Callout type="fatal">A</Callout>', '"type" of Callout is "fatal", and must be one of: info'],
  ['<Card title={["A"]} />', '"title" of Card is ["A"], and must be text.'],
  ['<Tab label="a">A</Tab>', 'This Tab is not directly inside Tabs.'],
  ['## A <Card title="B" />', 'Card cannot stand in a heading'],
  ['A <Badge />', 'This Badge has no text.'],
])('refuses %j', async (source, words) => {
  const { diagnostics } = await getFailure(compile({ 'content/index.mdx': `# A\n\n${source}` }));
  expect(diagnostics).toMatchObject([
    { code: 'component', line: 3, message: expect.stringContaining(words) },
  ]);
});
