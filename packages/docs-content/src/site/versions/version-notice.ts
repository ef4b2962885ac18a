import { encodePath, escapeHtml, getHref, type Block } from '@vitrine/docs-core';
import type { Family } from '../../base/versions.js';
import type { Edition } from '../edition.js';
import type { SitePage } from '../site-page.js';

/** Starts a page of an old or unreleased version with a note, which leads to the current one. */
export function addVersionNotice(
  page: SitePage,
  { t, language }: Edition,
  { self }: Family,
): SitePage {
  const { model } = page;
  if (!self || model.kind === 'playground') return page;
  const { version, current } = self;
  const isShared = current.paths.has(model.path);
  const href = getHref(encodePath(isShared ? model.path : '/'), language, current.rules);
  const text = t(version.unreleased ? 'version.unreleased' : 'version.old', {
    version: version.text,
  });
  const label = t(isShared ? 'version.samePage' : 'version.home');

  const html = `<p lang="${language}" dir="auto">${escapeHtml(text)} <a href="${escapeHtml(href)}">${escapeHtml(label)}</a></p>`;
  const callout: Block = { type: 'callout', kind: 'warning', children: [{ type: 'html', html }] };
  return {
    ...page,
    model: { ...model, body: [callout, ...model.body] },
    notice: { text, label, href },
  };
}
