import { checkSite, compileSite } from '@vitrine/docs-content';
import { describe, expect, it } from 'vitest';
import { createTempSite } from '../testing/temp-site.js';
import { compileDemo, config, failureOf, installed, page } from './testing/compile-demo.js';
import { compileSources } from './testing/run-source.js';

const EXAMPLES = `// Copyright Kiln.

import React, { useId, useState } from 'react';
import { wide } from './wide';
import './examples.css';

type Size = 'small' | 'large';
const sizes: Size[] = ['small'];
sizes.push('large');
const unused = [1];
unused.push(2);

export const Badge = ({ size }: { size: Size }) => <b>{size}</b>;
Badge.displayName = 'Badge';

/** Both sizes. */
export function Basic() {
  const [wide] = useState(sizes); // Its own.
  return wide.map((size) => <Badge key={size} size={size} />);
}

export const Wide = () => <p id={useId()}>{wide}</p>;
export const rows = [];
`;
const FILES = {
  'content/examples.tsx': EXAMPLES,
  'content/wide.ts': 'export const wide = 1;',
  'content/examples.css': 'b { color: red }',
};

it('shows a named export with only what it uses', async () => {
  const { block, variant, code } = await compileDemo({
    ...FILES,
    ...page({ demo: 'examples.tsx#Basic' }),
  });
  expect(block).toMatchObject({ name: 'Basic', id: 'Basic' });
  expect(variant.file).toBe('content/examples.tsx#Basic');
  expect(Object.keys(code('JS'))).toEqual(['Basic.jsx', 'examples.css']);
  expect(code('TS')['Basic.tsx']).toBe(`import { useState } from 'react';
import './examples.css';

type Size = 'small' | 'large';
const sizes: Size[] = ['small'];
sizes.push('large');

const Badge = ({ size }: { size: Size }) => <b>{size}</b>;
Badge.displayName = 'Badge';

/** Both sizes. */
export default function Basic() {
  const [wide] = useState(sizes); // Its own.
  return wide.map((size) => <Badge key={size} size={size} />);
}
`);
});

it('needs no name for an only component or a namesake, and follows an index', async () => {
  const { demos } = await compileSources({
    'content/index.md': ['one.tsx', 'Two.jsx', 'all.ts#Renamed']
      .map((demo) => `{{"demo": "${demo}"}}`)
      .join('\n\n'),
    'content/one.tsx':
      '\uFEFFexport const MAX_ROWS = f();\r\nexport const Rows = [1];\r\nexport const Only = () => <i />;\r\nfunction f() {}',
    'content/Two.jsx':
      'export function Part() { return <u />; }\nexport function Two() { return <Part />; }',
    'content/all.ts': "export * from './one';\nexport { Part as Renamed } from './Two';",
  });
  expect(demos.one.code).toBe('const Only = () => <i />;\n\nexport default Only;\n');
  expect(demos.Two.render()).toEqual(['<u></u>']);
  expect(demos.Renamed.code).toBe('export default function Part() { return <u />; }\n');
});

it.each([
  ['examples.tsx#Basik', /exports no component named "Basik".\n {2}Hint: Did you mean "#Basic"\?/],
  ['examples.tsx#rows', /exports no component named "rows".\n.*Badge, Basic, Wide\./],
  ['examples.tsx', /exports 3 components, and none by default.\n.*"examples.tsx#Badge"/],
  ['broken.tsx#Shown', /content\/broken.tsx:3 imports ".\/gone", which does not exist/],
])('explains what is wrong with %s', async (demo, message) => {
  const broken =
    "import './wide';\nimport { a } from './unneeded';\nimport { b } from './gone';\nexport const Other = () => a;\nexport const Shown = () => b;";
  const text = await failureOf({ ...FILES, 'content/broken.tsx': broken, ...page({ demo }) });
  expect(text).toMatch(message);
  expect(text).not.toContain('unneeded');
});

describe('a file in another package', () => {
  const WORKSPACE = {
    'docs/package.json': '{}',
    'docs/vitrine.config.ts': config('')['vitrine.config.ts'],
    'docs/content/index.md': '# Tag\n\n{{"demo": "../../ui/src/Tag.demo.tsx"}}\n',
    'ui/package.json': '{"name":"@kiln/ui","exports":{".":"./src/Tag.tsx"}}',
    'ui/tsconfig.json': '{"compilerOptions":{"strict":true,"paths":{"~/*":["./src/*"]}}}',
    'ui/src/Tag.demo.tsx':
      "import { word } from '~/word';\nimport { Tag } from './Tag';\nexport default (): string => Tag(word);",
    'ui/src/Tag.tsx':
      "import { shout } from 'loud';\nexport const Tag = (text: string) => shout(text);",
    'ui/src/word.ts': "export const word = 'hi';",
    'ui/node_modules/loud/package.json': '{"name":"loud","version":"2.0.0"}',
    'ui/node_modules/loud/index.d.ts': 'export function shout(text: string): string;',
  };

  it("has that package's aliases and dependencies, and can be edited", async () => {
    const top = createTempSite({ ...WORKSPACE, ...installed('react', '19.1.0') });
    const root = `${top}/docs`;
    const site = await compileSite({ root });
    expect(site.modules).toMatchObject([
      { editable: true, importers: { loud: `${top}/ui/src/Tag.tsx` } },
    ]);
    expect(site.library.sources).toContain(`${top}/ui/src/word.ts`);
    expect((await checkSite({ root })).findings).toEqual([]);
  });
});

it('has a tab for a worker, which the editor cannot run', async () => {
  const { code, block } = await compileDemo({
    'content/Basic.tsx':
      "export default () => String(new Worker(new URL('./double.worker.ts', import.meta.url)) && new URL('./', import.meta.url));",
    'content/double.worker.ts':
      'self.onmessage = (event: MessageEvent) => self.postMessage(event.data * 2);',
  });
  expect(Object.keys(code('TS'))).toEqual(['Basic.tsx', 'double.worker.ts']);
  expect(code('JS')['Basic.jsx']).toContain("new URL('./double.worker.js', import.meta.url)");
  expect(block.options.disableLiveEdit).toBe(true);
});

it("puts the base path before a stylesheet's URLs from the root, and warns of one that leads nowhere", async () => {
  const { module, site } = await compileDemo({
    ...config("basePath: '/kit'"),
    'public/dots one.svg': '<svg/>',
    'content/Basic.tsx': "import './a.css';\nexport default () => null;",
    'content/a.css':
      "a { background: url('/dots%20one.svg#x') }\nb { background: url(/kit/dots%20one.svg) }\ni { background: url(/gone.svg), url(//cdn.example/a.png) }",
  });
  expect(module.css.match(/(?<=url\("?)[^")]+/g)).toEqual([
    '/kit/dots%20one.svg#x',
    '/kit/dots%20one.svg',
    '/gone.svg',
    '//cdn.example/a.png',
  ]);
  expect(site.warnings).toMatchObject([{ code: 'missing-file', file: 'content/a.css', line: 3 }]);
});
