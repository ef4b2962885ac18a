import type { Paragraph, PhrasingContent, RootContent } from 'mdast';
import type { PageComponent } from './component-node.js';
import { isProseBlock } from './define-component.js';

const PHRASING = new Set(
  'text emphasis strong delete inlineCode break link linkReference image imageReference footnoteReference inlineMath'.split(
    ' ',
  ),
);

function isBlockComponent(node: RootContent): boolean {
  return node.type === 'pageComponent' && node.name !== 'Badge';
}

function toParagraphs(run: PhrasingContent[], { position }: Paragraph): Paragraph[] {
  const [first, last] = [run[0], run.at(-1)];
  if (first?.type === 'text') first.value = first.value.trimStart();
  if (last?.type === 'text') last.value = last.value.trimEnd();
  const children = run.filter((node) => node.type !== 'text' || node.value);
  if (children.every(({ type }) => type === 'break')) return [];
  return [{ type: 'paragraph', children, position: children[0]?.position ?? position }];
}

/** To MDX, `<Tab label="a">Text</Tab>` on one line is part of a paragraph. This takes it out. */
export function liftComponents(node: RootContent): RootContent[] {
  if (node.type !== 'paragraph' || !node.children.some(isBlockComponent)) return [node];
  const blocks: RootContent[] = [];
  let run: PhrasingContent[] = [];
  for (const child of node.children) {
    if (isBlockComponent(child)) {
      blocks.push(...toParagraphs(run, node), child);
      run = [];
    } else run.push(child);
  }
  return [...blocks, ...toParagraphs(run, node)];
}

/** What a component holds, as blocks. */
export function toBlocks({ children, inline, position }: PageComponent): RootContent[] {
  const isPhrasing = (node: RootContent) =>
    PHRASING.has(node.type) || ('inline' in node && node.inline);
  const hasBlocks = children.some(isProseBlock);
  if (hasBlocks || !(inline || children.some(isPhrasing))) return children;
  const paragraph: Paragraph = { type: 'paragraph', children: [], position };
  return toParagraphs(children as PhrasingContent[], paragraph);
}
