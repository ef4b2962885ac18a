import type { ApiBlock, ComponentBlock, DemoBlock, PlaygroundBlock } from '@vitrine/docs-core';

export interface ResolvedImage {
  src: string;
  width?: number;
  height?: number;
  /** Whether it is an SVG drawn in `currentColor`, which in an `<img>` is always black. */
  usesTextColor?: boolean;
}

/** What a page needs from its site and its language. */
export interface RenderContext {
  t(key: string): string;
  resolveLink(url: string): string;
  resolveImage(url: string): ResolvedImage;
  /** One for each of the page's directives. One that is absent is left out of the page. */
  blocks: (DemoBlock | ComponentBlock | PlaygroundBlock | ApiBlock | undefined)[];
}
