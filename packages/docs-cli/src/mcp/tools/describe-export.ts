import type { Site } from '../site/site.js';
import { cutSection, listHeadings } from '../text/headings.js';
import { PAGE_SIZE } from '../text/paginate.js';
import { listMembers, type Export } from './exports.js';

/** A table as the twins write one. */
const TABLE = /^\|.*\|\n\| -.*\|(\n\|.*\|)*/gm;

/** Each row's first cell, which holds its name. */
function toNames(table: string): string {
  const rows = table.split('\n').slice(2);
  return rows
    .map((row) => {
      const name = /^\| (.*?) \|/.exec(row)?.[1]?.replaceAll('`', '');
      const marks = [...row.matchAll(/\*\*(Required|Deprecated)\b/g)].map(([, mark]) => mark);
      return marks.length > 0 ? `${name} (${marks.join(', ').toLowerCase()})` : name;
    })
    .join(', ');
}

/** An export's reference: whole if that is short, and otherwise with only the names of its members. */
export async function describeExport(site: Site, subject: Export): Promise<string> {
  const { name, page, anchor } = subject;
  const language = site.defaultLanguage;
  const [twin, details, members] = await Promise.all([
    site.readTwin(page, language),
    site.readDetails(page),
    listMembers(site, subject),
  ]);
  const headings = listHeadings(twin, details.headings[language] ?? []);
  const text = (anchor && cutSection(twin, headings, anchor)) || twin.trim();
  const head = `${name}: ${site.getUrl(page.path, language, anchor)}`;
  if (text.length <= PAGE_SIZE || members.length === 0) return `${head}\n\n${text}`;

  const hint =
    'Members are listed by name. Call get_api with "member" for the type, default and description of one.';
  return `${head}\n${hint}\n\n${text.replace(TABLE, toNames)}`;
}
