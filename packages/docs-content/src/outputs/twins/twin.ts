import {
  findActivePage,
  getKey,
  isOutsideUrl,
  type Block,
  type CalloutKind,
  type PageModel,
} from '@vitrine/docs-core';
import type { Translate } from '@vitrine/docs-i18n/translator';
import type { Element, ElementContent, Properties } from 'hast';
import { raw } from 'hast-util-raw';
import { defaultHandlers, toMdast, type Handle } from 'hast-util-to-mdast';
import type { RootContent } from 'mdast';
import { visit } from 'unist-util-visit';
import type { Asset } from '../../base/model.js';
import { hasClass, textOf } from '../../pages/html/elements.js';
import { describeApi } from './twin-api.js';
import { describeCode, describeDemo, toLabel } from './twin-code.js';
import { describeFormula } from './twin-formula.js';
import { rewritePlainBlocks } from './twin-plain.js';
import { toText, writeMarkdown } from './write-markdown.js';

interface TwinContext {
  origin: string | undefined;
  t: Translate;
  assetsByUrl: Map<string, Asset>;
}

const ALERTS: Record<CalloutKind, string> = {
  info: '[!NOTE]',
  success: '[!TIP]',
  warning: '[!WARNING]',
  error: '[!CAUTION]',
};

const toRaw = (value: string): ElementContent => ({ type: 'raw', value });

function toElement(
  tagName: string,
  children: ElementContent[],
  properties: Properties = {},
): Element {
  return { type: 'element', tagName, properties, children };
}

/**
 * A page as Markdown that stands alone. It is made from the compiled page and not from its file,
 * so its links are the resolved ones, and generated pages have a twin too.
 */
export async function writeTwin(page: PageModel, context: TwinContext): Promise<string> {
  const { origin = '', t, assetsByUrl } = context;
  const finished: RootContent[][] = [];

  /** A twin is read away from its page, so even `#section` has to name the page. */
  const toAbsolute = (url: string) =>
    isOutsideUrl(url) ? url : origin + (url.startsWith('/') ? '' : page.href) + url;

  /** Holds the place of nodes that need no conversion from HTML. */
  const embed = (...nodes: RootContent[]) =>
    toElement('pre', [], { dataVtTwin: finished.push(nodes) - 1 });

  async function convertAll(blocks: Block[]): Promise<ElementContent[]> {
    return (await Promise.all(blocks.map(convert))).flat();
  }

  async function convert(block: Block): Promise<ElementContent[]> {
    switch (block.type) {
      case 'html': {
        const { blocks, rest } = rewritePlainBlocks(block.html, toAbsolute);
        const plain = blocks.map((value): RootContent => ({ type: 'html', value }));
        return [...(plain.length > 0 ? [embed(...plain)] : []), toRaw(rest)];
      }
      case 'text':
        return [{ type: 'text', value: block.text }];
      case 'element': {
        const { tag, props, content = [] } = block;
        const plain = Object.entries(props).filter(([, value]) => typeof value !== 'object');
        const children = typeof content === 'string' ? [toRaw(content)] : await convertAll(content);
        return [toElement(tag, children, Object.fromEntries(plain) as Properties)];
      }
      case 'callout': {
        const title = block.title ? [toLabel(block.title)] : [];
        const head = embed({ type: 'html', value: ALERTS[block.kind] }, ...title);
        return [toElement('blockquote', [head, ...(await convertAll(block.children))])];
      }
      case 'code':
        return [embed(describeCode(block))];
      case 'code-tabs':
        return block.tabs.map(({ label, code }) => embed(toLabel(label), describeCode(code)));
      case 'demo': {
        const label = t('demo.label', { name: block.name });
        return [embed(...(await describeDemo(block, label, assetsByUrl)))];
      }
      case 'api':
        return [embed(...describeApi(block, t))];
      case 'component':
        return [];
    }
  }

  const handlers: Record<string, Handle> = {
    pre: (state, node) =>
      finished[Number(node.properties.dataVtTwin)] ?? defaultHandlers.pre(state, node),
    a: (state, node) => (hasClass(node, 'vt-anchor') ? undefined : defaultHandlers.a(state, node)),
    span: (state, node) =>
      hasClass(node, 'vt-badge')
        ? toText(`(${textOf(node)})`)
        : (describeFormula(node) ?? state.all(node)),
  };

  const plan = findActivePage(page.navigation, getKey(page.path)).activePage?.plan;
  const badge = plan ? ` (${t(`badge.${plan}`)})` : '';
  const html = raw({
    type: 'root',
    children: [
      toElement('h1', [toRaw(page.titleHtml), { type: 'text', value: badge }]),
      toElement('p', [toRaw(page.descriptionHtml ?? '')]),
      ...(await convertAll(page.body)),
    ],
  });
  const tree = toMdast(html, { handlers });
  visit(tree, (node) => {
    if ('url' in node) node.url = toAbsolute(node.url);
  });
  return writeMarkdown(tree.type === 'root' ? tree.children : [tree]);
}
