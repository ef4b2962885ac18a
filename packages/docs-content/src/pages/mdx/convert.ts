import type { Root, RootContent } from 'mdast';
import { hash } from '../../base/cache/hash.js';
import type { WrittenModule } from '../../base/model.js';
import { readNote } from '../import-notes.js';
import { lineOf, type Problems } from '../problems.js';
import { HOLDS_INLINE } from '../syntax/holds-inline.js';
import { createNameChecker } from './check-names.js';
import { createClassifier } from './classify.js';
import { writePart } from './live-parts.js';
import { codeOf, createModuleWriter } from './module-writer.js';
import { expressionOf, isBraces, isHtmlName, isTag, type Braces, type Tag } from './nodes.js';
import { readScope, type SiteComponents } from './scope.js';
import { renderConstant, toStaticNodes, type Place } from './static-nodes.js';
import { hoistDeclarations, unravel } from './unravel.js';

export interface MdxInput {
  /** From the site's folder. */
  file: string;
  source: string;
  frontMatter: object;
  /** What the page that imports this one gives it. */
  props?: Record<string, unknown>;
  site?: SiteComponents;
}

interface Context {
  inline: boolean;
  isSvg: boolean;
  /** Set in the page's title and description, which the shell draws. */
  isHeader?: boolean;
  /** Counts the parts of the slot that this is in. */
  slot?: { parts: number };
}

/**
 * Replaces the MDX in a tree. What is constant becomes Markdown's own nodes. Each smallest piece that
 * has to run becomes a `jsx` node, and a part of one module for the file.
 */
export function convertMdx(tree: Root, input: MdxInput, problems: Problems): void {
  const { file, frontMatter, props = {}, site } = input;
  const given = { frontmatter: frontMatter, frontMatter, props };
  hoistDeclarations(tree);
  const scope = readScope(tree, given, site?.names ?? [], problems);
  const classifier = createClassifier(scope);
  const names = createNameChecker(scope, problems);
  const writer = createModuleWriter(input, scope);
  const variant = Object.keys(props).length > 0 ? `${hash(JSON.stringify(props))}.` : '';
  const module: WrittenModule = { file, name: `${variant}jsx`, code: '' };
  const page = { parts: 0 };
  const build = (element: Parameters<typeof toStaticNodes>[0], place: Place) =>
    toStaticNodes(element, place, scope, problems);

  function toLiveNode(node: Tag | Braces, { inline, slot }: Context): RootContent {
    const part = (slot ?? page).parts++;
    if (!slot) writer.write(`_parts[${part}] = `, lineOf(node));
    const convertSlot = (nodes: RootContent[], inline: boolean) =>
      convertAll(nodes, { inline, isSvg: false, slot: { parts: 0 } });
    const children = writePart(node, { classifier, names, writer, convertSlot });
    writer.write(slot ? ',' : ';');
    const { start, end } = node.position ?? {};
    const written = start ? input.source.slice(start.offset, end?.offset) : '';
    const { position } = node;
    return { type: 'jsx', part, inline, written, children, position, ...(!slot && { module }) };
  }

  function convertTag(tag: Tag, context: Context): RootContent[] {
    const name = tag.name ?? undefined;
    const { props, unknown } = classifier.propsOf(tag);
    for (const prop of isHtmlName(name ?? '') ? [] : unknown) {
      problems.error(
        'mdx',
        lineOf(tag),
        `"${prop}" of <${name}> is not constant, and <${name}> is made when the site is built.`,
        'Give it text, a number, a list or an object, written here or in an exported const.',
      );
    }
    const isSvg = context.isSvg || name === 'svg';
    const isHeader =
      context.isHeader || name === 'h1' || (name === 'p' && props.className === 'description');
    const inline = context.inline || (tag.type === 'mdxJsxTextElement' && name !== undefined);
    const children = convertAll(tag.children, { ...context, inline, isSvg, isHeader });
    if (unknown.length > 0) return [];
    return build(
      { name, props, children },
      { position: tag.position, inline: context.inline, isSvg },
    );
  }

  function convertBraces(node: Braces, context: Context, isAlone: boolean): RootContent[] {
    const { position } = node;
    if (!expressionOf(node)) readNote(node.value, lineOf(node), problems);
    const nodes = renderConstant(classifier.valueOf(node)?.value, { ...context, position }, build);
    const isText = nodes.length > 0 && nodes.every(({ type }) => type === 'text');
    return isText && !context.inline && !isAlone
      ? [{ type: 'paragraph', children: nodes, position } as RootContent]
      : nodes;
  }

  function convert(node: RootContent, context: Context, isAlone: boolean): RootContent[] {
    if (node.type === 'mdxjsEsm') {
      writer.writeImportsAndExports(node);
      return [];
    }
    if (isTag(node) || isBraces(node)) {
      if (!classifier.isLive(node))
        return isTag(node) ? convertTag(node, context) : convertBraces(node, context, isAlone);
      if (!context.isHeader) return [toLiveNode(node, context)];
      problems.warn(
        'mdx',
        lineOf(node),
        `${isTag(node) ? `<${node.name}>` : `{${codeOf(node)}}`} is left out, as a page's title and description cannot run code.`,
        'Move it below them, or make it constant.',
      );
      return isTag(node) ? convertAll(node.children, context) : [];
    }
    if (!('children' in node)) return [node];
    const inline = context.inline || HOLDS_INLINE.has(node.type);
    const isHeader = context.isHeader || (node.type === 'heading' && node.depth === 1);
    const children = convertAll(node.children, { ...context, inline, isHeader }, false);
    return [Object.assign(node, { children })];
  }

  /** Components on lines that follow each other are one part, so that they flow as they would in an app. */
  function joinNeighbours(nodes: RootContent[]): RootContent[] {
    const runs: RootContent[][] = [];
    for (const node of nodes) {
      const last = runs.at(-1)?.at(-1);
      const isNext = last?.position && lineOf(node) <= last.position.end.line + 1;
      if (isNext && classifier.isLive(last) && classifier.isLive(node))
        runs.at(-1)?.push({ type: 'text', value: ' ' }, node);
      else runs.push([node]);
    }
    return runs.flatMap((children) => {
      const [start, end] = [children[0]?.position?.start, children.at(-1)?.position?.end];
      if (children.length < 2 || !start || !end) return children;
      const position = { start, end };
      const fragment = {
        type: 'mdxJsxFlowElement',
        name: null,
        attributes: [],
        children,
        position,
      };
      joined.add(fragment as Tag);
      return fragment as Tag;
    });
  }
  const joined = new Set<RootContent>();

  function convertAll(nodes: RootContent[], context: Context, isInTag = true): RootContent[] {
    return (context.inline || context.isHeader ? nodes : joinNeighbours(nodes)).flatMap((node) =>
      joined.has(node)
        ? toLiveNode(node as Tag, context)
        : convert(node, context, isInTag && nodes.length === 1),
    );
  }

  const declarations = tree.children.filter((node) => node.type === 'mdxjsEsm');
  unravel(tree);
  tree.children = convertAll(tree.children, { inline: false, isSvg: false }, false);
  if (page.parts === 0) return;
  for (const node of declarations) names.checkCode(node, lineOf(node));
  module.code = writer.finish(names.used);
}
