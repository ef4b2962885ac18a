import type { Parent, Root, RootContent } from 'mdast';
import { expressionOf, isBraces, isSpace, isTag } from './nodes.js';
import { PHRASING } from './static-nodes.js';

/**
 * To the parser, `<Tab label="a">Text</Tab>` on one line is part of a paragraph. As MDX does, this
 * takes away a paragraph that has only tags and braces; but one of words, such as a link, keeps it.
 */
export function unravel(parent: Parent): void {
  const isInTag = isTag(parent as RootContent);
  parent.children = parent.children.flatMap((node): RootContent[] => {
    if ('children' in node) unravel(node);
    if (node.type !== 'paragraph') return [node];
    const shown = node.children.filter((child) => !isSpace(child));
    if (!shown.every((child) => isTag(child) || isBraces(child))) return [node];
    const isBlock = shown.some((child) => isTag(child) && !PHRASING.has(child.name ?? ''));
    const isEmpty = shown.every((child) => isBraces(child) && !expressionOf(child));
    return isBlock || isEmpty || isInTag ? shown : [node];
  });
}

/** Imports and exports may stand between a component's tags. Each moves to just after the outermost. */
export function hoistDeclarations(tree: Root): void {
  function takeFrom(node: RootContent): RootContent[] {
    if (!isTag(node)) return [];
    const parent: Parent = node;
    const found = parent.children.flatMap((each) =>
      each.type === 'mdxjsEsm' ? each : takeFrom(each),
    );
    parent.children = parent.children.filter(({ type }) => type !== 'mdxjsEsm');
    return found;
  }
  tree.children = tree.children.flatMap((node) => [node, ...takeFrom(node)]);
}
