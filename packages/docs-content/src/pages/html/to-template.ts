import type { Element, Parents, RootContent } from 'hast';
import { htmlBlockNames } from 'micromark-util-html-tag-name';
import type { BlockTemplate, ElementTemplate, Prose, ProseElement } from '../parsed-page.js';
import { lineOf, type Problems } from '../problems.js';
import { isBlank } from './elements.js';
import { serialize, spaceInside, type Space } from './serialize.js';

/** The blocks of a page or a callout, in which neighbouring prose is one block. */
export function toBlockTemplates(parent: Parents, problems: Problems): BlockTemplate[] {
  const blocks: BlockTemplate[] = [];
  let run: RootContent[] = [];
  const endRun = () => {
    const children = toProse(withoutLayoutSpace(run));
    if (children.length > 0) blocks.push({ type: 'prose', children });
    run = [];
  };
  for (const node of parent.children) {
    if (holdsIsland(node)) {
      endRun();
      blocks.push(...toNested(node, problems));
    } else {
      run.push(node);
    }
  }
  endRun();
  return blocks;
}

/** Serialises all that can be, and keeps as elements only what rendering has to fill in. */
export function toProse(nodes: RootContent[], space: Space = 'html'): Prose[] {
  const prose: Prose[] = [];
  for (const node of nodes) {
    if (node.type === 'element' && needsRendering(node)) {
      prose.push(toProseElement(node, space));
    } else {
      const before = typeof prose.at(-1) === 'string' ? (prose.pop() as string) : '';
      prose.push(before + serialize(node, space));
    }
  }
  return prose;
}

function toNested(node: RootContent, problems: Problems): BlockTemplate[] {
  if (node.type === 'text') return [{ type: 'text', text: node.value }];
  if (node.type !== 'element') return [];
  const { island, holdsBlocks } = node.data ?? {};
  if (island) {
    const inside = holdsBlocks && { children: toBlockTemplates(node, problems) };
    return [{ type: 'island', block: island.block, ...inside }];
  }

  for (const name of Object.keys(node.properties).filter((key) => /^on[A-Z]/.test(key))) {
    delete node.properties[name];
    problems.warn(
      'html',
      lineOf(node),
      `${name.toLowerCase()} is dropped from an element that is around or beside code, a callout or a demo.`,
      'Move the behaviour into a component: {{"component": "Name.tsx"}}.',
    );
  }
  if (!holdsIsland(node)) return [{ type: 'sibling', element: toProseElement(node, 'html') }];
  const children = withoutLayoutSpace(node.children).flatMap((child) => toNested(child, problems));
  return [{ type: 'parent', element: toElementTemplate(node), children }];
}

function toProseElement(element: Element, space: Space): ProseElement {
  const { tagName, data, content, children: nodes } = element;
  let children: Prose[];
  if (data?.message) {
    children = [{ message: data.message }];
  } else if (['script', 'style', 'textarea'].includes(tagName)) {
    children = nodes.map((node) => (node.type === 'text' ? node.value : ''));
  } else {
    children = toProse(content?.children ?? nodes, spaceInside(tagName, space));
  }
  return { ...toElementTemplate(element), children };
}

function toElementTemplate({ tagName, properties, data }: Element): ElementTemplate {
  return {
    tag: tagName,
    properties: Object.fromEntries(Object.entries(properties).filter(([, value]) => value != null)),
    ...(data?.labels && { labels: data.labels }),
    ...(data?.hasUrls && { hasUrls: true }),
  };
}

function holdsIsland(node: RootContent): boolean {
  if (node.type !== 'element') return false;
  // A slot is a block of its own, as its component finds it by its place.
  return (
    Boolean(node.data?.island) || 'dataVtSlot' in node.properties || node.children.some(holdsIsland)
  );
}

function needsRendering(node: RootContent): boolean {
  if (node.type !== 'element') return false;
  return Boolean(node.data?.labels ?? node.data?.hasUrls ?? node.children.some(needsRendering));
}

/** Drops white space beside blocks, which shows nothing and which React refuses inside a table. */
function withoutLayoutSpace(nodes: RootContent[]): RootContent[] {
  const isEdge = (node: RootContent | undefined) =>
    !node || isBlank(node) || (node.type === 'element' && htmlBlockNames.includes(node.tagName));
  return nodes.filter(
    (node, index) => !(isBlank(node) && (isEdge(nodes[index - 1]) || isEdge(nodes[index + 1]))),
  );
}
