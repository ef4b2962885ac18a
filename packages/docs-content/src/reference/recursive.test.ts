import { compileSite } from '@vitrine/docs-content';
import { expect, it } from 'vitest';
import { describeRows } from '../testing/api.js';
import { createSite, getPage } from '../testing/compile.js';

const DOUBLING = Array.from({ length: 40 }, (_, n) => `type D${n + 1} = [D${n}, D${n}];`).join(
  '\n',
);

const LIBRARY = `export * from './again';

type Ping = { pong: Pong };
type Pong = { ping: Ping };
type Growing<T> = { next: Growing<T[]> };
type Endless<T> = T extends string ? Endless<\`a\${T}\`> : never;
type Itself = Itself | string;
type D0 = string;
${DOUBLING}
interface Left extends Right { left: string }
interface Right extends Left { right: string }
const one: number = other;
const other: number = one;
function again() { return again; }

export interface Knots<T extends T[], U extends U> extends Left {
  ping: Ping;
  growing: Growing<string>;
  endless: Endless<'a'>;
  itself: Itself;
  doubling: D40;
  again: ReturnType<typeof again>;
  own: Knots<T, U>['own'];
  bounded: T;
  unbounded: U;
}

export function useKnot({ size = one }: { size?: number; ping: Ping }): typeof useKnot {
  return useKnot;
}

export const Looped = wrap(Wrapped);
export const Wrapped = wrap(Looped);
declare function wrap(component: unknown): (props: { ping: Ping }) => null;
`;

it('ends every kind of recursive type, and exports that go in a circle', async () => {
  const root = createSite(
    { 'content/index.md': '', 'src/index.ts': LIBRARY, 'src/again.ts': "export * from './index';" },
    { api: [{ path: '/api', from: './src/index.ts' }] },
  );
  const site = await compileSite({ root });

  expect(describeRows(getPage(site, '/api/knots/'))).toMatchInlineSnapshot(`
    [
      "again: () => () => () => () => () => () => () => …",
      "bounded: T",
      "doubling: D40",
      "endless: Endless<'a'>",
      "growing: Growing<string>",
      "itself: Itself",
      "left: string",
      "own: …",
      "ping: Ping",
      "unbounded: U",
    ]
  `);
  expect(describeRows(getPage(site, '/api/use-knot/'))).toMatchInlineSnapshot(`
    [
      "options: { size?: number; ping: Ping }",
      "options.ping: Ping",
      "options.size?: number",
      "result?: typeof useKnot",
    ]
  `);
  expect(describeRows(getPage(site, '/api/looped/'))).toEqual(['ping: Ping']);
}, 120_000);
