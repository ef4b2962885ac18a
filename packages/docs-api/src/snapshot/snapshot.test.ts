import { takeSnapshot } from '@vitrine/docs-api';
import { diffSnapshots, formatSnapshot, parseSnapshot } from '@vitrine/docs-api/changes';
import { beforeAll, describe, expect, it } from 'vitest';
import { createTempSite } from '../../../docs-content/src/testing/temp-site.js';
import { snapshotOf } from '../testing/releases.js';

const PARTS = [
  "/** A secret sentence. */ export type Tone = 'warm' | 'cold' | { custom: string };",
  "type Other = 'cold' | 'neutral' | 'warm'; export declare function mix(tone: Other, tree: Tree): Tone;",
  `interface Tree { constructor?: Tree; 'a b': 1 }
   export declare function Chip(props: {
     /**
      * @deprecated Another secret sentence.
      * @default \`true\` in a secret place
      */
     open?: boolean;
     tree: Tree;
   }): null;`,
];

describe('a snapshot', () => {
  let text: string;
  beforeAll(() => void (text = formatSnapshot(snapshotOf({ 'index.tsx': PARTS.join('\n') }))));

  it('has the same bytes however the library is laid out and saved', () => {
    const moved = {
      'index.tsx': "export * from './all';",
      'all.ts': `\uFEFF${PARTS.toReversed().join('\n')}`.replaceAll('\n', '\r\n'),
    };
    expect(formatSnapshot(snapshotOf(moved))).toBe(text);
  });

  it("keeps facts, and none of the library's prose", () => {
    expect(text).toContain('["open","boolean","od","… true …"]');
    expect(text).not.toContain('secret');
  });

  it('is read after a formatter or Windows has saved it, and equals itself', () => {
    const saved = parseSnapshot(
      `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`,
    );
    expect(formatSnapshot(saved)).toBe(text);
    expect(diffSnapshots(saved, parseSnapshot(text))).toEqual([]);
  });

  it.each([
    ['cut short', () => text.slice(0, -20), 'is not valid JSON'],
    ['another kind of file', () => 'null', 'is not an API snapshot'],
    ['of a newer format', () => text.replace('"version":1', '"version":2'), 'has format version 2'],
    ['edited', () => text.replace('"open"', '"shut"'), 'is damaged'],
  ])('is refused when it is %s', (_, damage, problem) => {
    expect(parseSnapshot(damage())).toMatchObject({ problem: expect.stringContaining(problem) });
  });

  it('is refused or read the same, whichever character goes', () => {
    for (let at = 0; at < text.length; at += 1) {
      const parsed = parseSnapshot(text.slice(0, at) + text.slice(at + 1));
      if (!('problem' in parsed)) expect(formatSnapshot(parsed)).toBe(text);
    }
  });
});

it("compares a dependency's types, and not a peer's", () => {
  const install = (name: string, props: string) => ({
    [`node_modules/${name}/package.json`]: JSON.stringify({ name, types: 'index.d.ts' }),
    [`node_modules/${name}/index.d.ts`]: `export interface Options { ${props} }`,
  });
  const [before, after] = ['a?: 1; b?: 1', 'a?: 1'].map((props) => {
    const root = createTempSite({
      ...install('own', props),
      ...install('peer', props),
      'package.json': '{ "name": "acme", "version": "1.2.0", "peerDependencies": { "peer": "*" } }',
      'index.ts':
        "export default function Box(props: { own: import('own').Options; peer: import('peer').Options }) { return null; }",
    });
    return takeSnapshot({ root, from: './index.ts' }).snapshot;
  });
  expect(before.release).toBe('1.2.0');
  expect(diffSnapshots(before, after)).toMatchObject([
    { export: 'default', member: 'own', breaking: true },
  ]);
});

it.each([
  [
    'a syntax error',
    'export const a = 1;\nexport function (',
    /index\.ts:2: .* Correct the syntax/,
  ],
  [
    'a re-export that leads nowhere',
    "export * from './gone';",
    /index\.ts:1: '\.\/gone' is missing/,
  ],
  [
    'props that are unknown',
    "import type { P } from 'gone';\nexport const Box = (props: P) => null;",
    /index\.ts:2: The type of "Box"/,
  ],
  ['no exports', 'const a = 1;', /exports nothing/],
])('refuses a library with %s, whose names would seem removed', (_, source, message) => {
  const root = createTempSite({ 'index.ts': source });
  expect(() => takeSnapshot({ root, from: './index.ts' })).toThrow(message);
});
