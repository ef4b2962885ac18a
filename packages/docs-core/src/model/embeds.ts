import type { Block } from './blocks.js';
import type { DemoVariant } from './demo.js';

export interface Embed {
  name: string;
  variants: Pick<DemoVariant, 'moduleId' | 'styling'>[];
}

/** A page's demos and components, in the order of their frames. */
export function listEmbeds(blocks: Block[]): Embed[] {
  return blocks.flatMap((block) => {
    switch (block.type) {
      case 'demo':
        return block;
      case 'component':
        return { name: block.name, variants: [{ moduleId: block.moduleId }] };
      case 'element':
        return Array.isArray(block.content) ? listEmbeds(block.content) : [];
      default:
        return 'children' in block ? listEmbeds(block.children) : [];
    }
  });
}
