import type { Node, Root, RootContent } from 'mdast';
import { hash } from '../../base/cache/hash.js';
import type { WrittenModule } from '../../base/model.js';
import { toFence } from '../../base/write-markdown.js';
import { listNodes } from '../list-nodes.js';
import type { ParsedPage } from '../parsed-page.js';
import { lineOf, type Problems } from '../problems.js';
import type { BlockKind } from './block-kind.js';

/** A piece of an `.mdx` page that runs in the browser. Its children are its slots. */
export interface JsxNode extends Node {
  type: 'jsx';
  part: number;
  inline: boolean;
  /** Absent inside another's slot, whose code it is part of. */
  module?: WrittenModule;
  /** Its source, which stands for it in the twin if it has no text. */
  written: string;
  children: RootContent[];
}

declare module 'mdast' {
  interface RootContentMap {
    jsx: JsxNode;
  }
}

export const jsx: BlockKind<'jsx'> = {
  read: ({ part, inline, module, written }) => ({
    block: {
      type: 'jsx',
      part,
      ...(inline && { inline }),
      ...(module && { moduleId: hash(`${module.file}.${module.name}`), file: module.file }),
    },
    twin(children) {
      if (children.length > 0 || !written) return children;
      return [inline ? { type: 'inlineCode', value: written } : toFence(written, 'jsx')];
    },
  }),
};

/** The modules of a page and of the files that it includes, each with the line of its first part. */
export function listModules(tree: Root, problems: Problems): ParsedPage['modules'] {
  const parts = listNodes(tree).filter((node) => node.type === 'jsx');
  const modules = parts.flatMap(({ module, ...node }) =>
    module ? { ...module, line: problems.locate(lineOf(node)).line } : [],
  );
  return modules.filter(
    ({ file, name }, index) =>
      modules.findIndex((each) => each.file === file && each.name === name) === index,
  );
}
