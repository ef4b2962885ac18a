import { applyEdits, lineAt } from '@vitrine/docs-content/files';
import type { Nodes, Parents } from 'mdast';
import type { SourcePage } from '../source/model.js';
import { toComment } from '../source/notes.js';
import { splitFrontMatter, type Split } from '../source/pages.js';
import type { Element, Tool } from './tool.js';
import { rewriteAdmonitions } from './admonitions.js';
import { endOf, startOf, type Draft, type Job } from './draft.js';
import { rewriteElement } from './elements.js';
import { rewriteFence } from './fences.js';
import { writeFrontMatter } from './front-matter.js';
import { rewriteHtml, rewriteLink } from './links.js';
import { escapeText } from './markdown.js';
import { openScope, type PageScope } from './page-scope.js';
import { listNodes, parsePage, type Parsed } from './parse.js';
import { isJsx, isOnlyTags, readElement, type JsxNode } from './read-element.js';
import { keepTitle } from './title.js';

const EMOJI = /(?<![\w:]):([a-z][\w-]*|[+-]1|100):(?!\w)/;

export type ParsedFile = Parsed & { file: string; split: Split; isMadeUp: boolean };

export function parseFile(
  { source, site }: Pick<Job, 'source' | 'site'>,
  file: string,
  madeUp?: string,
): ParsedFile {
  const split = splitFrontMatter(madeUp ?? source.read(file) ?? '');
  const isMdx = madeUp !== undefined || /\.mdx$/i.test(file);
  const format = isMdx ? 'mdx' : site.readsMdAsMdx ? 'either' : 'md';
  return {
    ...parsePage(split.body, { format, hasMath: site.hasMath ?? false }),
    file,
    split,
    isMadeUp: madeUp !== undefined,
  };
}

function rewriteExpression(draft: Draft, scope: PageScope, node: Nodes): void {
  const [start, end] = [startOf(node), endOf(node)];
  const code = draft.text.slice(start + 1, end - 1);
  const obstacle =
    code.replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, '').trim() && scope.need(code, start + 1);
  if (!obstacle) return;
  const value = scope.valueOf(code);
  // To MDX 1, a word in braces was text.
  const known =
    typeof value === 'string' || typeof value === 'number'
      ? String(value)
      : /^[\w\s,]+$/.test(code) && obstacle.startsWith('nothing') && `{${code}}`;
  draft.edits.push({ start, end, text: known ? escapeText(known) : '' });
  if (known === false) draft.note(start, 'code', `An expression is left out, as ${obstacle}.`);
}

function rewriteTree(draft: Draft, { tree }: Parsed, tool: Tool): void {
  const scope = openScope(draft, tree);
  const elements = new Map<JsxNode, Element>();
  const images = new Set(
    listNodes(tree).flatMap((node) => (node.type === 'imageReference' ? node.identifier : [])),
  );

  function visit(node: Nodes, parent: Parents) {
    if (node.type === 'code') rewriteFence(draft, node, parent.children);
    else if (node.type === 'text' && tool.readsEmoji)
      draft.job.site.hasEmoji ||= EMOJI.test(node.value);
    else if (node.type === 'html') rewriteHtml(draft, node);
    else if (node.type === 'link' || node.type === 'image')
      rewriteLink(draft, node, node.type === 'image');
    else if (node.type === 'definition') rewriteLink(draft, node, images.has(node.identifier));
    else if (node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression')
      rewriteExpression(draft, scope, node);
    else if (node.type === 'inlineCode') {
      const language = /\{:[\w.-]+\}(?=`+$)/.exec(draft.text.slice(startOf(node), endOf(node)));
      const start = startOf(node) + (language?.index ?? 0);
      if (language && language[0] !== node.value)
        draft.edits.push({ start, end: start + language[0].length, text: '' });
    } else if (isJsx(node)) {
      const element = elements.get(node) ?? readElement(draft, scope, node, elements);
      element.isInline &&= !isOnlyTags(parent);
      if (!rewriteElement(draft, scope, node, element, tool)) return;
    }
    if ('children' in node) for (const child of node.children) visit(child, node);
  }

  for (const child of tree.children) visit(child, tree);
  scope.finish();
}

/** The new text of a page, or of a partial that `page` shows. */
export function convertPage(
  job: Job,
  tool: Tool,
  parsed: ParsedFile,
  page: SourcePage,
  place: string,
): string {
  const { file, text, tree, isMdx, split, fault } = parsed;
  const todos = new Map<number, Set<string>>();
  const draft: Draft = {
    job,
    page,
    file,
    place,
    text,
    isMdx,
    edits: [],
    note(offset, code, message, level = 'todo') {
      const line = parsed.isMadeUp ? 1 : lineAt(split.head + text, split.head.length + offset);
      job.source.report({ code, level, file, line, message: message.replace(/\s+/g, ' ') });
      if (level !== 'todo') return;
      // Between the top-level blocks, a comment cannot break a list, a table or a group of tabs.
      const block = tree.children.findLast((each) => startOf(each) <= offset);
      const isTitle = block?.type === 'heading' && block.depth === 1;
      const at = block
        ? isTitle
          ? endOf(block)
          : text.lastIndexOf('\n', startOf(block) - 1) + 1
        : 0;
      todos.set(at, (todos.get(at) ?? new Set<string>()).add(message));
    },
  };

  const isPage = file === page.file;
  if (isPage && page.todo) draft.note(0, 'page', page.todo);
  if (split.document.errors.length > 0)
    draft.note(0, 'syntax', 'The front matter is not valid YAML. Check what is left of it.');
  if (fault) {
    const offset =
      text
        .split('\n')
        .slice(0, fault.line - 1)
        .join('\n').length + 1;
    draft.note(
      offset,
      'syntax',
      `This is not valid MDX, so the page is plain Markdown: ${fault.reason}.`,
    );
  }
  if (isPage && page.data.unlisted === true)
    draft.note(
      0,
      'page',
      'An unlisted page stays out of the sidebar, but search finds it. To hide it, make it a draft.',
      'change',
    );
  if (isPage && tool.showsTitle) keepTitle(draft, tree);
  rewriteAdmonitions(draft);
  rewriteTree(draft, parsed, tool);

  const comments = [...todos].map(([at, messages]) => {
    const lead = /(^|\n\n)$/.test(text.slice(0, at)) ? '' : '\n\n';
    return {
      start: at,
      end: at,
      text: lead + [...messages].map((each) => `${toComment(each, isMdx)}\n\n`).join(''),
    };
  });
  const head = isPage ? writeFrontMatter(split, page.frontMatter ?? {}) : '';
  const body = applyEdits(text, [...comments, ...draft.edits])
    .replace(/^\n+/, '')
    .trimEnd();
  return `${[head, body].filter(Boolean).join('\n').trimEnd()}\n`;
}
