import { normalizeText } from '../base/files/read-text.js';
import { splitFrontMatter } from './front-matter.js';
import { parsePage } from './parse-page.js';
import type { ParsedPage } from './parsed-page.js';
import { countLineFeeds, createProblems } from './problems.js';

export type PageHead = Pick<ParsedPage, 'frontMatter' | 'title' | 'plan'>;

const END_OF_TITLE = /^ {0,3}(#[ \t].*|=+[ \t]*)$|<\/h1>/m;

/**
 * A page's title and plan, from no more of its text than it takes. It runs no plugins, and takes the
 * first line that looks like a title for one, so `parsePage` may know better.
 */
export async function parseHead(file: string, source: string): Promise<PageHead> {
  const { frontMatter, body } = splitFrontMatter(source, createProblems(''));
  const end = END_OF_TITLE.exec(body);
  // In MDX a title may be a constant, or a key of the front matter.
  const isMdx = /\.mdx$/i.test(file);
  const text = isMdx ? normalizeText(source) : body;
  const start = end
    ? text.split('\n', countLineFeeds(body.slice(0, end.index)) + 1).join('\n')
    : '';
  if (!start || (frontMatter.title && !start.includes('plan-')))
    return { frontMatter, title: frontMatter.title };
  const { title, plan } = await parsePage({ file: isMdx ? file : '', source: start });
  return { frontMatter, title: frontMatter.title || title, plan };
}
