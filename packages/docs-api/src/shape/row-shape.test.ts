import { join } from 'node:path';
import { extractApi } from '@vitrine/docs-api';
import { expect, it } from 'vitest';
import { createTempSite } from '../../../docs-content/src/testing/temp-site.js';

const REACT = join(import.meta.dirname, '../../../../node_modules/@types/react/index.js');
const SOURCE = `
  import type * as React from '${REACT}';
  export type Early = 'lg' | 'sm' | 2;
  type Size = 'sm' | 'md' | 'lg';
  declare const tones: { warm: 1; cold: 2; sm: 3 };
  enum Side { Left = 'l', Right = 'r' }
  interface Tree { id: number; kids?: Tree[] }
  export declare function Chip<Many extends boolean>(props: {
    early: Early;
    size?: Size;
    level?: 1 | 2 | -1 | null;
    tone?: keyof typeof tones;
    color?: 'red' | (string & {});
    side?: Side;
    open?: boolean;
    many?: Many;
    children?: React.ReactNode;
    icon?: React.ReactElement | false;
    onClick?: React.MouseEventHandler;
    day: Date;
    tree: Tree;
  }): null;`;

it('gives each row the structure of its type, with values in their written order', () => {
  const root = createTempSite({ 'index.d.ts': SOURCE });
  const { exports } = extractApi({
    root,
    libraries: [{ from: './index.d.ts', exports: ['Chip'] }],
  });
  const { rows } = exports.find(({ name }) => name === 'Chip').sections[0];
  const shapes = Object.fromEntries(rows.map(({ name, shape }) => [name, shape]));
  const list = (name: string) => shapes[name].of.map((each) => each.value ?? each.name);

  expect(list('size')).toEqual(['sm', 'md', 'lg']);
  expect(list('level')).toEqual([1, 2, -1, 'null']);
  expect(list('tone')).toEqual(['warm', 'cold', 'sm']);
  expect(list('color').sort()).toEqual(['red', 'string']);
  expect(list('icon')).toEqual([false, 'ReactElement']);
  expect(shapes).toMatchObject({
    side: { of: [{ value: 'l', member: 'Left' }, { value: 'r' }] },
    open: { kind: 'primitive', name: 'boolean' },
    many: { kind: 'primitive', name: 'boolean' },
    children: { kind: 'external', name: 'ReactNode', package: '@types/react' },
    onClick: { kind: 'function', result: { name: 'void' } },
    day: { kind: 'external', name: 'Date' },
    tree: {
      kind: 'object',
      members: [
        { name: 'id' },
        { name: 'kids', optional: true, type: { item: { kind: 'unread' } } },
      ],
    },
  });
  expect(JSON.parse(JSON.stringify(shapes))).toEqual(shapes);
});
