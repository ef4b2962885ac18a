import { hash } from '../base/cache/hash.js';
import { problemsOf } from '../base/diagnostics/problem-error.js';
import { normalizeText } from '../base/files/read-text.js';
import { splitFrontMatter } from './front-matter.js';
import { groupBlocks } from './grouping/group-blocks.js';
import { readHeadingIds } from './grouping/heading-ids.js';
import { reportInlineDirectives } from './grouping/read-directive.js';
import { assignAnchors } from './html/anchors.js';
import { decorate } from './html/decorate.js';
import { textOf } from './html/elements.js';
import { liftHeader } from './html/header.js';
import { toHtmlTree } from './html/to-html-tree.js';
import { toBlockTemplates, toProse } from './html/to-template.js';
import { collectUrls } from './html/urls.js';
import { asProblemError, checkSize } from './limits.js';
import type { ParsedPage } from './parsed-page.js';
import type { Plugins } from './plugins/plugins.js';
import { createProblems, type Problems } from './problems.js';
import { parseMarkdown } from './syntax/parse-markdown.js';
import { readSections } from './text/read-sections.js';
import { readTwin } from './text/read-twin.js';

export type { ParsedPage } from './parsed-page.js';

export interface PageInput {
  file: string;
  source: string;
  plugins?: Plugins;
}

/** Compiles a Markdown file. Whatever is wrong with it is in the result's `diagnostics`. */
export async function parsePage({ file, source, plugins }: PageInput): Promise<ParsedPage> {
  const problems = createProblems(file);
  try {
    checkSize(source);
    return await parse({ file, source: normalizeText(source), plugins }, problems);
  } catch (error) {
    for (const { code, line = 1, message, hint } of problemsOf(asProblemError(error) ?? error)) {
      problems.error(code, line, message, hint);
    }
    return parse({ file, source: '' }, problems);
  }
}

async function parse(
  { file, source, plugins }: PageInput,
  problems: Problems,
): Promise<ParsedPage> {
  const { frontMatter, body } = splitFrontMatter(source, problems);
  const steps = plugins?.start({ file, body, frontMatter }, problems);

  let markdown = steps ? steps.parse() : parseMarkdown(body);
  reportInlineDirectives(markdown, body, problems);
  readHeadingIds(markdown, body, problems);
  // Before the blocks are grouped, so that plugins find every fence and quote as mdast has them.
  if (steps) markdown = await steps.remark(markdown);
  const directives = groupBlocks(markdown, body, problems);

  const root = await toHtmlTree(markdown, body, problems, steps?.rehype);
  decorate(root);
  const { heading, description: lead, plan } = liftHeader(root, Boolean(frontMatter.title));
  const trees = [heading, lead, root].filter((tree) => tree !== undefined);
  const title = frontMatter.title || (heading && textOf(heading));
  const description = frontMatter.description || (lead && textOf(lead));

  // Before the headings get links to themselves, which are not the author's.
  const urls = collectUrls({ type: 'root', children: trees.flatMap((tree) => tree.children) });
  const anchors = assignAnchors({ trees, titleHeading: heading, title, directives }, problems);
  const sections = readSections(heading, lead ? [lead, root] : [root]);
  if (!lead && description) sections[0].text = `${description} ${sections[0].text}`.trim();
  // No page holds its own hash.
  const mark = `x${hash(source)}x`;
  const twin = {
    ...(heading?.children.length && { title: readTwin([heading], mark) }),
    ...(lead && { description: readTwin([lead], mark) }),
    body: readTwin(root.children, mark),
  };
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
    sections,
    twin,
    diagnostics: problems.list(),
  };
}
