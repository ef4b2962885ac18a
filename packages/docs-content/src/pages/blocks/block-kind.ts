import type { Block, CalloutKind } from '@vitrine/docs-core';
import type { Translate } from '@vitrine/docs-i18n/translator';
import type { Code, Node, Parent, RootContent } from 'mdast';
import type { Asset } from '../../base/model.js';
import type { Island } from '../parsed-page.js';
import type { Problems } from '../problems.js';

/** The types of block that are more than the page's own HTML. */
export type BlockType = Exclude<Block['type'], 'html' | 'text' | 'element'> | 'tab';

/** The nodes that stand for blocks in a Markdown tree, once its lines are grouped. Fences are mdast's own. */
declare module 'mdast' {
  interface RootContentMap {
    callout: Parent & { type: 'callout'; kind: CalloutKind; title?: string };
    'code-tabs': Node & { type: 'code-tabs'; storageKey?: string; fences: Code[] };
    tabs: Parent & { type: 'tabs'; storageKey?: string; initial: number };
    tab: Parent & { type: 'tab'; label: string; isDefault?: boolean };
    /** `index` is its place in the page's directives. */
    demo: Node & { type: 'demo'; index: number; /** That of a fence. */ code?: string };
    component: Node & { type: 'component'; index: number };
    /** `props` are those that its directive picks. */
    playground: Node & { type: 'playground'; index: number; name: string; props: string[] };
    api: Node & { type: 'api'; index: number };
  }
}

export type NodeOf<Type> = Extract<RootContent, { type: Type }>;

/** All that a page keeps of a block. */
export interface Reading {
  /** Without the blocks that it holds, which are read as a page's are. */
  block: Island;
  /** What search finds in it, beside those. */
  search?: { text?: string; code?: string };
  /** Its form in the twin, around theirs. A directive has none yet: `describe` gives it. */
  twin?(children: RootContent[]): RootContent[];
}

export interface TwinContext {
  t: Translate;
  assetsByUrl: Map<string, Asset>;
}

export interface BlockKind<Type extends BlockType> {
  /** Reads it from a page. */
  read?(
    node: NodeOf<Type>,
    page: { source: string; problems: Problems },
  ): Reading | Promise<Reading>;
  /** The twin of a block that is compiled from other files, after its page was parsed. */
  describe?(
    block: Extract<Block, { type: Type }>,
    context: TwinContext,
  ): RootContent[] | Promise<RootContent[]>;
}
