import { escapeHtml, type Block } from '@vitrine/docs-core';
import type { Notice, SitePage } from './site-page.js';

export const toNoticeHtml = ({ text, label, href }: Notice): string =>
  `${escapeHtml(text)} <a href="${escapeHtml(href)}">${escapeHtml(label)}</a>`;

/** Starts a page, and its twin, with a warning that ends in a link. */
export function addNotice(page: SitePage, notice: Notice, language: string): SitePage {
  const html = `<p lang="${language}" dir="auto">${toNoticeHtml(notice)}</p>`;
  const callout: Block = { type: 'callout', kind: 'warning', children: [{ type: 'html', html }] };
  return {
    ...page,
    model: { ...page.model, body: [callout, ...page.model.body] },
    notices: [notice, ...(page.notices ?? [])],
  };
}
