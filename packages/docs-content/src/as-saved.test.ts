import { describe, expect, it } from 'vitest';
import { COMPONENT, createDemoSite } from './demos/testing/compile-demo.js';
import { compile, getFailure } from './testing/compile.js';
import { readSite } from './testing/read-site.js';
import { createTempSite, type SiteFiles } from './testing/temp-site.js';

/** What only Vitrine reads, which may be UTF-16. */
const OURS = {
  'vitrine.config.ts': "import site from './site.json';\nexport default { title: site.title };\n",
  'content/index.md':
    '---\ntitle: Café\n---\n\n:::info\n{{"demo": "Basic.tsx"}}\n:::\n\n```js\na\n\nb\n```\n',
  'demo-heights.json': '{\n  "content/Basic.tsx": [10, 20]\n}\n',
};
const IMPORTED = {
  'site.json': '{\n  "title": "Café"\n}\n',
  'package.json': '{\n  "imports": { "#rows": "./content/rows.json" }\n}\n',
  'tsconfig.json': '{\n  "compilerOptions": { "paths": { "@/*": ["./content/*"] } }\n}\n',
  '.prettierrc': '{\n  "tabWidth": 8\n}\n',
  'content/Basic.tsx': `import '#rows';\nimport '@/basic.css';\n\n// Café\n${COMPONENT}`,
  'content/rows.json': '[\n  "Café"\n]\n',
  'content/basic.css': 'p::after {\n  content: "é";\n}\n',
};

type Save = (text: string) => string | Uint8Array;
const saveAll = (files: Record<string, string>, save: Save): SiteFiles =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, save(text)]));
const read = (files: SiteFiles) => readSite(createDemoSite({ ...OURS, ...IMPORTED, ...files }));

const crlf = (text: string) => text.replaceAll('\n', '\r\n');
const utf16 = (text: string) => Buffer.from(`\uFEFF${crlf(text)}`, 'utf16le');
const latin1 = (text: string) => Buffer.from(text, 'latin1');

it.each<[string, SiteFiles]>([
  ['CRLF', saveAll({ ...OURS, ...IMPORTED }, crlf)],
  [
    'a byte-order mark',
    {
      ...saveAll({ ...OURS, ...IMPORTED }, (text) => `\uFEFF${text}`),
      'content/rows.json': '[\n  "Café"\n]\n',
    },
  ],
  ['CR', saveAll(OURS, (text) => text.replaceAll('\n', '\r'))],
  ['UTF-16', saveAll(OURS, utf16)],
  ['stray blank lines', saveAll(OURS, (text) => `\n \n${text}\n\t\n\n`)],
  ['no last line end', saveAll(OURS, (text) => text.trimEnd())],
])('gives the same site from files saved with %s', async (_, files) => {
  const plain = await read({});
  expect(plain).toMatchObject({ sites: [{ title: 'Café' }], warnings: [] });
  expect(await read(files)).toEqual(plain);
});

describe.each([
  'site.json',
  'content/Basic.tsx',
  'content/rows.json',
  'content/basic.css',
] as const)('%s', (file) => {
  it.each([
    ['UTF-16', utf16, 'is UTF-16, and code that is imported must be UTF-8'],
    ['Windows-1252', latin1, 'older encoding, such as Windows-1252'],
  ])('is named when it is %s', async (_, save, cause) => {
    expect(await read({ [file]: save(IMPORTED[file]) })).toMatch(
      new RegExp(`^.*${file}:\\d.*${cause}.*\\n  Hint: Save the file as UTF-8.*$`),
    );
  });
});

it("names a byte-order mark in a demo's JSON, which the bundler cannot read", async () => {
  expect(await read({ 'content/rows.json': '\uFEFF[]' })).toMatch(
    /content\/rows.json:1 starts with a byte-order mark.*\n {2}Hint: Save the file as UTF-8 without/,
  );
});

it('finds the line of a mistake in a config that is UTF-16', async () => {
  const config = utf16("export default {\n  title: 'Acme',\n  basepath: '/a',\n};");
  expect(
    (await getFailure(compile({ 'vitrine.config.ts': config, 'content/a.md': '' }))).message,
  ).toMatch(/^vitrine.config.ts:3: .*basepath/);
});

it('warns of a page under another extension', async () => {
  const { warnings } = await compile({
    'content/a.md': '',
    'content/b.markdown': '',
    'content/c.md.txt': '',
  });
  expect(warnings.map(({ hint }) => hint)).toEqual(['Rename it to b.md.', 'Rename it to c.md.']);
});

it.runIf(process.platform === 'linux')('names a config or a folder in other letters', async () => {
  const root = createTempSite({ 'Vitrine.Config.ts': '', 'Content/index.md': '' });
  expect(await readSite(root)).toMatch(/Rename the folder Content[^]*Rename Vitrine.Config.ts/);
});
