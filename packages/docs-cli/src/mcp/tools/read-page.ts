import { findNearest } from '@vitrine/docs-core';
import { findLanguage, findPage } from '../site/find-page.js';
import type { Site } from '../site/site.js';
import { cutSection, listHeadings } from '../text/headings.js';
import { paginate } from '../text/paginate.js';
import { describeMember } from './describe-member.js';

/** More would make a list of sections longer than the sections. */
const MAX_OUTLINE = 40;

export interface ReadPageInput {
  url: string;
  language?: string;
  page?: number;
}

export async function readPage(site: Site, input: ReadPageInput): Promise<string> {
  const { page, anchor, language: inUrl } = findPage(site, input.url);
  const wanted = input.language ? findLanguage(site, input.language) : inUrl;
  const language = page.languages.includes(wanted) ? wanted : (page.languages[0] ?? wanted);
  const [twin, details] = await Promise.all([
    site.readTwin(page, language),
    site.readDetails(page),
  ]);

  const member = details.members.find(({ id }) => id === anchor);
  if (member) return paginate({ body: describeMember(site, page, member) }, input.page);

  const headings = listHeadings(twin, details.headings[language] ?? []);
  const section = anchor ? cutSection(twin, headings, anchor) : undefined;
  const head = [`${page.title}: ${site.getUrl(page.path, language, section && anchor)}`];
  if (language !== wanted) head.push(`It has no translation in "${wanted}".`);
  if (anchor && !section) {
    const ids = [...headings, ...details.members].flatMap(({ id }) => id ?? []);
    const nearest = findNearest(anchor, ids);
    const hint = nearest ? ` The nearest is #${nearest}.` : '';
    head.push(`#${anchor} is not a section, so this is the whole page.${hint}`);
  }

  const top = headings.flatMap(({ id, depth }) => (id && depth <= 2 ? `#${id}` : []));
  const outline =
    section || top.length === 0
      ? undefined
      : `To read one section, add its anchor to the URL: ${top.slice(0, MAX_OUTLINE).join(' ')}`;
  return paginate({ head: head.join('\n'), body: section ?? twin, outline }, input.page);
}
