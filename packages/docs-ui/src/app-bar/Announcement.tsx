'use client';
import { useTranslate } from '@vitrine/docs-i18n';
import { useStoredChoice } from '@vitrine/docs-settings';
import * as React from 'react';
import { useDocsConfig } from '../context/docs-context.js';
import { Icon } from '../icons/Icon.js';

/**
 * It scrolls away above the app bar, so that no sticky offset depends on it. For a reader who has
 * closed it, the page's `<head>` hides it before the first paint.
 */
export function Announcement(): React.ReactNode {
  const t = useTranslate();
  const { announcement } = useDocsConfig();
  const [closed, close] = useStoredChoice(announcement?.storageKey);
  if (!announcement || closed === announcement.id) return null;
  const { text, href, id } = announcement;
  return (
    <aside className="vt-announcement" aria-label={t('shell.announcement')}>
      <p>{href ? <a href={href}>{text}</a> : text}</p>
      <button
        type="button"
        className="vt-icon-button vt-js"
        aria-label={t('shell.closeAnnouncement')}
        onClick={() => close(id)}
      >
        <Icon name="close" />
      </button>
    </aside>
  );
}
