import type { McpMember } from '@vitrine/docs-core';
import type { Page, Site } from '../site/site.js';

export function describeMember(site: Site, page: Page, member: McpMember): string {
  const { owner, name, section, id, markdown } = member;
  const url = site.getUrl(page.path, site.defaultLanguage, id);
  return `## ${owner}: ${name} (${section})\n${url}\n\n${markdown}`.trim();
}
