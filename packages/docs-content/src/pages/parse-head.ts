import { splitFrontMatter } from './front-matter.js';
import { parsePage } from './parse-page.js';
import type { ParsedPage } from './parsed-page.js';
import { createProblems } from './problems.js';

export type PageHead = Pick<ParsedPage, 'frontMatter' | 'title' | 'plan'>;

const END_OF_TITLE = /^ {0,3}(#[ \t].*|=+[ \t]*)$|<\/h1>/m;

/**
 * A page's title and plan, from no more of its text than it takes. It runs no plugins, and takes the
 * first line that looks like a title for one, so `parsePage` may know better.
 */
export async function parseHead(source: string): Promise<PageHead> {
  const { frontMatter, body } = splitFrontMatter(source, createProblems(''));
  const end = END_OF_TITLE.exec(body);
  const start = end ? body.slice(0, end.index + end[0].length) : '';
  if (!start || (frontMatter.title && !start.includes('plan-')))
    return { frontMatter, title: frontMatter.title };
  const { title, plan } = await parsePage({ file: '', source: start });
  return { frontMatter, title: frontMatter.title || title, plan };
}
