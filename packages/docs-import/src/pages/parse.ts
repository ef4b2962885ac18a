import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { mdxFromMarkdown } from 'mdast-util-mdx';
import { gfm } from 'micromark-extension-gfm';
import { mdxjs } from 'micromark-extension-mdxjs';
import { mask, openMdxFences, toMdxSyntax, unifyHeadingIds } from './prepare.js';

const MAX_REPAIRS = 50;

export interface Parsed {
  /** The text that the tree's offsets are in. */
  text: string;
  tree: Root;
  isMdx: boolean;
  /** Why a page that was meant as MDX is read as Markdown. */
  fault?: { line: number; reason: string };
}

interface Options {
  /** `either` is for a `.md` file that the tool reads as MDX: it stays Markdown unless it uses MDX. */
  format: 'md' | 'mdx' | 'either';
  hasMath: boolean;
}

interface ParseError {
  reason?: string;
  line?: number;
  place?: { offset?: number; start?: { offset?: number } };
}

export const listNodes = (node: Nodes): Nodes[] => [
  node,
  ...('children' in node ? node.children.flatMap(listNodes) : []),
];

function usesMdx(node: Nodes): boolean {
  if (node.type === 'mdxjsEsm') return true;
  if (node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression')
    return /^\s*\/\*|^(props|frontMatter)\.|^['"`]|</.test(node.value);
  if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return false;
  return (
    !/^[a-z][\w-]*$/.test(node.name ?? '') ||
    node.name === 'include' ||
    node.attributes.some(
      (each) =>
        each.type !== 'mdxJsxAttribute' ||
        each.name === 'className' ||
        (each.value && typeof each.value === 'object'),
    )
  );
}

/** Older versions of MDX took a stray `<` or `{` for text. This escapes the one that an error is about. */
function repair(text: string, { place, reason = '' }: ParseError): string | undefined {
  const unclosed = /closing tag for `<\w+>` \((\d+):(\d+)/.exec(reason);
  const offset = unclosed
    ? text
        .split('\n')
        .slice(0, Number(unclosed[1]) - 1)
        .reduce((sum, line) => sum + line.length + 1, Number(unclosed[2]) - 1)
    : (place?.offset ?? place?.start?.offset);
  if (offset === undefined || /import\/exports|closing tag `/.test(reason)) return undefined;
  const at = text.lastIndexOf(/acorn|expression/.test(reason) ? '{' : '<', offset);
  const line = text.slice(text.lastIndexOf('\n', at) + 1, at);
  const isStray =
    at >= 0 &&
    text[at - 1] !== '\\' &&
    !text.slice(at, offset).includes('\n\n') &&
    !/<\w[^>]*=$/.test(line);
  return isStray && !(unclosed && !line.trim())
    ? `${text.slice(0, at)}\\${text.slice(at)}`
    : undefined;
}

export function parsePage(body: string, { format, hasMath }: Options): Parsed {
  const plain = unifyHeadingIds(format === 'md' ? body : openMdxFences(body));
  const asMarkdown = (): Parsed => ({
    text: plain,
    tree: fromMarkdown(mask(plain, hasMath), {
      extensions: [gfm()],
      mdastExtensions: [gfmFromMarkdown()],
    }),
    isMdx: false,
  });
  if (format === 'md') return asMarkdown();

  let text: string | undefined = toMdxSyntax(plain);
  let first: ParseError | undefined;
  for (let repairs = 0; text !== undefined && repairs <= MAX_REPAIRS; repairs += 1) {
    try {
      const tree = fromMarkdown(mask(text, hasMath), {
        extensions: [gfm(), mdxjs()],
        mdastExtensions: [gfmFromMarkdown(), mdxFromMarkdown()],
      });
      // A comment that was HTML's is no reason to leave Markdown.
      const isOwn = (node: Nodes) =>
        !('value' in node && node.value.startsWith('/*') && !plain.includes(`{${node.value}}`));
      return format === 'mdx' || listNodes(tree).filter(isOwn).some(usesMdx)
        ? { text, tree, isMdx: true }
        : asMarkdown();
    } catch (error) {
      first ??= error as ParseError;
      text = repair(text, error as ParseError);
    }
  }
  const markdown = asMarkdown();
  const hasCode = markdown.tree.children.some(
    ({ type, position }) =>
      type !== 'code' &&
      /^(import .* from |export const |<[A-Z])/.test(
        plain.slice(position?.start.offset, position?.end.offset),
      ),
  );
  const reason = first?.reason ?? String(first);
  const fault = {
    line: first?.line ?? Number(/\((\d+):/.exec(reason)?.[1] ?? 1),
    reason: reason.replace(/ \(\d+:[\d:-]+\)/g, ''),
  };
  return format === 'mdx' || hasCode ? { ...markdown, fault } : markdown;
}
