import { findNearest } from '@vitrine/docs-core';
import type { Site } from '../site/site.js';
import { paginate } from '../text/paginate.js';
import { describeExport } from './describe-export.js';
import { describeMember } from './describe-member.js';
import { findExports, listMembers, matchName, type Export } from './exports.js';
import { searchSite } from './search.js';

export interface GetApiInput {
  name: string;
  member?: string;
  page?: number;
}

/** As it is written in code: `<Button />`, `useTheme()`, `.MuiButton-root`. */
const toBareName = (text: string) => text.replace(/^[\s`<.]+|[\s`/>()]+$/g, '');

/** `Tabs.Root.loop` may be an export, or a member of `Tabs.Root`, or one of `Tabs`. */
function parseName(site: Site, name: string): { exports: Export[]; member?: string } | undefined {
  const parts = name.split(/[.#]/);
  for (let count = parts.length; count > 0; count -= 1) {
    const exports = findExports(site, parts.slice(0, count).join('.'));
    if (exports.length > 0) return { exports, member: parts.slice(count).join('.') || undefined };
  }
  return undefined;
}

/** It may be a slip, or the name of a member. */
async function explainUnknown(site: Site, name: string): Promise<string> {
  const names = site.index.exports.flatMap((each) => each.names);
  const nearest = findNearest(name, names) ?? findNearest(name.split('.')[0] ?? '', names);
  const { results } = await searchSite(site, site.defaultLanguage)(name);
  const rows = results
    .filter(({ kind, title }) => kind !== 'page' && kind !== 'section' && title.join('') === name)
    .map(({ kind, place, href }) => `\n- a ${kind} of ${place.at(-1)}: ${site.resolveHref(href)}`);
  const hints = [
    nearest && `Did you mean ${nearest}?`,
    rows.length > 0 && `To read a member, name its export too. "${name}" is:${rows.join('')}`,
  ].filter(Boolean);
  return `No export is named "${name}". ${hints.join(' ') || 'Use search to find it.'}`;
}

async function describeMembers(site: Site, exports: Export[], name: string): Promise<string[]> {
  const members = (await Promise.all(exports.map((each) => listMembers(site, each)))).flat();
  const found = matchName(members, name, ({ member }) => [member.name, member.className ?? '']);
  if (found.length > 0) return found.map(({ page, member }) => describeMember(site, page, member));

  const nearest = findNearest(
    name,
    members.map(({ member }) => member.name),
  );
  const hint = nearest ? `Did you mean ${nearest}?` : 'Leave out "member" to list them.';
  throw new Error(`${exports[0]?.name} has no member named "${name}". ${hint}`);
}

export async function getApi(site: Site, input: GetApiInput): Promise<string> {
  if (site.index.exports.length === 0) {
    return `${site.index.title} has no API reference. Use search to find its guides.`;
  }
  const name = toBareName(input.name);
  const found = parseName(site, name);
  if (!found) throw new Error(await explainUnknown(site, name));

  const member = [found.member, toBareName(input.member ?? '')].filter(Boolean).join('.');
  const parts = member
    ? await describeMembers(site, found.exports, member)
    : await Promise.all(found.exports.map((each) => describeExport(site, each)));
  return paginate({ body: parts.join('\n\n') }, input.page);
}
