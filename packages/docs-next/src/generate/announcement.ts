import type { SiteModel } from '@vitrine/docs-core';

const ATTRIBUTE = 'data-announcement-closed';

/** What keeps an announcement that the reader has closed out of the first paint. */
export function hideClosedAnnouncement({ announcement }: SiteModel): {
  choices?: Record<string, string>;
  css: string;
} {
  if (!announcement) return { css: '' };
  return {
    choices: { [ATTRIBUTE]: announcement.storageKey },
    css: `[${ATTRIBUTE}="${announcement.id}"] .vt-announcement{display:none}`,
  };
}
