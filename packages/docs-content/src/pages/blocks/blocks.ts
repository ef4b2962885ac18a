import type { Block } from '@vitrine/docs-core';
import type { RootContent } from 'mdast';
import { api } from './api.js';
import type { BlockKind, BlockType, TwinContext } from './block-kind.js';
import { callout } from './callout.js';
import { codeTabs } from './code-tabs.js';
import { code } from './code.js';
import { component, demo } from './demo.js';
import { jsx } from './jsx.js';
import { playground } from './playground.js';
import { tab, tabs } from './tabs.js';

/** How each type of block is read, and what it gives to search and to the twin. */
const KINDS: { [Type in BlockType]: BlockKind<Type> } = {
  callout,
  code,
  'code-tabs': codeTabs,
  tabs,
  tab,
  demo,
  playground,
  component,
  api,
  jsx,
};

/** By type. A kind is only ever given a node or a block of its own type. */
export const BLOCKS: ReadonlyMap<string, BlockKind<BlockType>> = new Map(
  Object.entries(KINDS) as [string, BlockKind<BlockType>][],
);

export async function describeBlock(
  block: Block | undefined,
  context: TwinContext,
): Promise<RootContent[]> {
  return (block && BLOCKS.get(block.type)?.describe?.(block as never, context)) ?? [];
}
