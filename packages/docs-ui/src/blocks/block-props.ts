import type { Block } from '@vitrine/docs-core';
import type * as React from 'react';

/** What the component of one type of block gets. */
export interface BlockProps<Type extends Block['type']> {
  block: Extract<Block, { type: Type }>;
  /** Draws the blocks that this one holds. */
  Blocks: React.ComponentType<{ blocks: Block[] }>;
}
