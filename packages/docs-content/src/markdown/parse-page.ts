import { normalizeText } from '../files/read-text.js';
import { groupBlocks } from './blocks/group-blocks.js';
import { readHeadingIds } from './blocks/heading-ids.js';
import { reportInlineDirectives } from './blocks/read-directive.js';
import { splitFrontMatter } from './front-matter.js';
import { assignAnchors } from './html/anchors.js';
import { decorate } from './html/decorate.js';
import { textOf } from './html/elements.js';
import { liftHeader } from './html/header.js';
import { toHtmlTree } from './html/to-html-tree.js';
import { toBlockTemplates, toProse } from './html/to-template.js';
import { collectUrls } from './html/urls.js';
import { asLimitError, checkSize } from './limits.js';
import type { ParsedPage } from './parsed-page.js';
import { createProblems, type Problems } from './problems.js';
import { parseMarkdown } from './syntax/parse-markdown.js';

export type { ParsedPage } from './parsed-page.js';

/** Compiles a Markdown file. Whatever is wrong with it is in the result's `diagnostics`. */
export async function parsePage({
  file,
  source,
}: {
  file: string;
  source: string;
}): Promise<ParsedPage> {
  const problems = createProblems(file);
  try {
    checkSize(source);
    return await parse(normalizeText(source), problems);
  } catch (error) {
    const limit = asLimitError(error);
    if (!limit) throw error;
    problems.error(limit.line, limit.message, limit.hint);
    return parse('', problems);
  }
}

async function parse(source: string, problems: Problems): Promise<ParsedPage> {
  const { frontMatter, body } = splitFrontMatter(source, problems);

  const markdown = parseMarkdown(body);
  reportInlineDirectives(markdown, body, problems);
  readHeadingIds(markdown, body, problems);
  const directives = groupBlocks(markdown, body, problems);

  const root = await toHtmlTree(markdown, body, problems);
  decorate(root);
  const { heading, description: lead, plan } = liftHeader(root, Boolean(frontMatter.title));
  const trees = [heading, lead, root].filter((tree) => tree !== undefined);
  const title = frontMatter.title || (heading && textOf(heading));
  const description = frontMatter.description || (lead && textOf(lead));

  // Before the headings get links to themselves, which are not the author's.
  const urls = collectUrls({ type: 'root', children: trees.flatMap((tree) => tree.children) });
  const anchors = assignAnchors({ trees, titleHeading: heading, title, directives }, problems);
  const template = {
    ...(heading?.children.length && { title: toProse(heading.children) }),
    ...(lead && { description: toProse(lead.children) }),
    body: toBlockTemplates(root, problems),
  };

  return {
    frontMatter,
    ...(title && { title }),
    ...(description && { description }),
    ...(plan && { plan }),
    ...anchors,
    ...urls,
    directives,
    template,
    diagnostics: problems.list(),
  };
}
