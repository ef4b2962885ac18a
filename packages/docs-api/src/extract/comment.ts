import { toHtml } from 'hast-util-to-html';
import type { Nodes, PhrasingContent, Root, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown, gfmToMarkdown } from 'mdast-util-gfm';
import { toHast } from 'mdast-util-to-hast';
import { toMarkdown } from 'mdast-util-to-markdown';
import { gfm } from 'micromark-extension-gfm';
import { SKIP, visit } from 'unist-util-visit';
import type { Comment } from '../model.js';
import type { PageContext } from '../program/context.js';

type Links = Pick<PageContext, 'findPage' | 'resolveLink'>;

const SYNTAX = { extensions: [gfm({ singleTilde: false })], mdastExtensions: [gfmFromMarkdown()] };
/** Code comes first, so that a link inside it is left alone. */
const LINK = /(`+)[^]*?\1|\[\[([\w.]+)\]\]|\{@link(?:code|plain)?\s+([^\s|}]+)[\s|]*([^}]*)\}/g;

function writeLinks(source: string, { findPage }: Links): string {
  return source.replace(LINK, (all, code?: string, name?: string, target = '', label = '') => {
    if (code) return all;
    const to = name ?? (target as string);
    const isUrl = /^(https?:|\/)/.test(to);
    const text = (label as string).trim() || (isUrl ? to : `\`${to}\``);
    const url = isUrl ? to : findPage(to);
    return url ? `[${text}](<${url}>)` : text;
  });
}

/** A comment is text from another's code: its HTML shows as written, and it loads nothing. */
function parse(source: string, links: Links): Root {
  const tree = fromMarkdown(writeLinks(source, links), SYNTAX);
  visit(tree, (node, index = 0, parent) => {
    const replace = (...nodes: RootContent[]) => {
      (parent?.children as RootContent[]).splice(index, 1, ...nodes);
      return [SKIP, index] as [typeof SKIP, number];
    };
    if (node.type === 'html') {
      const inline: PhrasingContent = /^<br\s*\/?>$/.test(node.value)
        ? { type: 'break' }
        : { type: 'text', value: node.value };
      return replace(parent?.type === 'root' ? { type: 'paragraph', children: [inline] } : inline);
    }
    if (node.type === 'image' || node.type === 'imageReference') {
      return replace({ type: 'text', value: node.alt ?? '' });
    }
    // A heading of its own would break the page's outline.
    if (node.type === 'heading') {
      return replace({
        type: 'paragraph',
        children: [{ type: 'strong', children: node.children }],
      });
    }
    if (node.type !== 'link' && node.type !== 'definition') return undefined;
    if (/^\/(?!\/)/.test(node.url)) node.url = links.resolveLink(node.url);
    else if (!/^(https?:|mailto:)/i.test(node.url)) {
      return replace(...('children' in node ? node.children : []));
    }
    return undefined;
  });
  return tree;
}

export function toText(node: Nodes): string {
  if (!('children' in node)) return 'value' in node ? node.value : ' ';
  const isInline = ['link', 'strong', 'emphasis', 'delete', 'paragraph'].includes(node.type);
  return node.children.map(toText).join(isInline ? '' : ' ');
}

/** A single paragraph has no element around it, so that it can go on a line with a label. */
function write(children: RootContent[]): Comment {
  const tree: Root = { type: 'root', children };
  const html = toHtml(toHast(tree));
  const isLine = children.length === 1 && children[0]?.type === 'paragraph';
  return {
    markdown: toMarkdown(tree, { bullet: '-', extensions: [gfmToMarkdown()] }).trim(),
    html: isLine ? html.slice('<p>'.length, -'</p>'.length) : html,
    text: toText(tree).replace(/\s+/g, ' ').trim(),
  };
}

export function toComment(source: string, links: Links): Comment {
  return write(parse(source, links).children);
}

/** A default is a value, or prose such as "`true` on a phone". */
export function toDefault(source: string, links: Links): Comment {
  const text = source.trim().replace(/^`([^`]+)`\.?$/, '$1');
  const bare = text.replace(/'[^']*'|"[^"]*"|\{[^]*\}|\([^]*\)|\[[^]*\]|<[^]*>/g, 'x');
  const isCode = /^(new|async|function|typeof) |=>/.test(bare) || !/`|\w,? +\w/.test(bare);
  if (!isCode) return toComment(text, links);
  const value = text.replace(/\s+/g, ' ').replace(/^"([^"']*)"$/, "'$1'");
  return write([{ type: 'paragraph', children: [{ type: 'inlineCode', value }] }]);
}

/** An export's comment as its first paragraph and the rest. */
export function toSummary(
  source: string,
  context: PageContext,
): { summary?: Comment; details?: Comment } {
  const kept = context.adapters.reduce(
    (blocks, adapter) => adapter.trimComment(blocks),
    parse(source, context).children,
  );
  const lead = kept[0]?.type === 'paragraph' ? kept.splice(0, 1) : [];
  return {
    ...(lead.length > 0 && { summary: write(lead) }),
    ...(kept.length > 0 && { details: write(kept) }),
  };
}
