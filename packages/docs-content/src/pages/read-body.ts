import type { Root } from 'mdast';
import { splitFrontMatter } from './front-matter.js';
import type { FindLine } from './front-matter-lines.js';
import { readHeadingIds } from './grouping/heading-ids.js';
import { reportInlineDirectives } from './grouping/read-directive.js';
import type { FrontMatter } from './parsed-page.js';
import type { PagePlugins, Plugins } from './plugins/plugins.js';
import type { Problems } from './problems.js';
import { checkTables } from './syntax/check-tables.js';
import { parseMarkdown } from './syntax/parse-markdown.js';

export interface BodyInput {
  /** From the site's folder. */
  file: string;
  source: string;
  plugins?: Plugins;
}

export interface Body {
  frontMatter: FrontMatter;
  findLine: FindLine;
  /** What the positions of the tree refer to: the source, with blank lines for its front matter. */
  text: string;
  /** Its markers are not grouped yet, so that plugins find every fence and quote as mdast has them. */
  tree: Root;
  rehype?: PagePlugins['rehype'];
}

/** Parses a page, or a file that one includes, and runs the remark plugins on it. */
export async function readBody(
  { file, source, plugins }: BodyInput,
  problems: Problems,
): Promise<Body> {
  const { frontMatter, body, findLine } = splitFrontMatter(source, problems);
  const steps = plugins?.start({ file, body, frontMatter }, problems);

  let tree = steps ? steps.parse() : parseMarkdown(body);
  reportInlineDirectives(tree, body, problems);
  checkTables(tree, body, problems);
  readHeadingIds(tree, body, problems);
  if (steps) tree = await steps.remark(tree);
  return { frontMatter, findLine, text: body, tree, rehype: steps?.rehype };
}
