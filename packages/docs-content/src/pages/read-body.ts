import type { Root } from 'mdast';
import { splitFrontMatter } from './front-matter.js';
import type { FindLine } from './front-matter-lines.js';
import { readHeadingIds } from './grouping/heading-ids.js';
import { reportInlineDirectives } from './grouping/read-directive.js';
import { readHtmlNotes } from './import-notes.js';
import type { SiteComponents } from './mdx/scope.js';
import type { FrontMatter } from './parsed-page.js';
import type { PagePlugins, Plugins } from './plugins/plugins.js';
import type { Problems } from './problems.js';
import { checkTables } from './syntax/check-tables.js';
import { warnOfStrayMdx } from './stray-mdx.js';
import { parseMarkdown, type Syntax } from './syntax/parse-markdown.js';

export interface BodyInput {
  /** From the site's folder. */
  file: string;
  source: string;
  plugins?: Plugins;
  siteComponents?: SiteComponents;
  /** What the page that imports an `.mdx` file gives it. */
  props?: Record<string, unknown>;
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
  { file, source, plugins, siteComponents: site, props }: BodyInput,
  problems: Problems,
): Promise<Body> {
  const { frontMatter, body, findLine } = splitFrontMatter(source, problems);
  const steps = plugins?.start({ file, body, frontMatter }, problems);

  const mdx = /\.mdx$/i.test(file) ? await import('./mdx/index.js') : undefined;
  const parse = (syntax?: Syntax) => (steps ? steps.parse(syntax) : parseMarkdown(body, syntax));

  let tree = mdx ? mdx.withMdxErrors(body, () => parse(mdx.getMdxSyntax(body))) : parse();
  if (!mdx && frontMatter.strayMdxWarning !== false) warnOfStrayMdx(tree, body, problems);
  readHtmlNotes(tree, body, problems);
  reportInlineDirectives(tree, body, problems);
  checkTables(tree, body, problems);
  readHeadingIds(tree, body, problems);
  if (steps) tree = await steps.remark(tree);
  mdx?.convertMdx(tree, { file, source: body, frontMatter, props, site }, problems);
  return { frontMatter, findLine, text: body, tree, rehype: steps?.rehype };
}
