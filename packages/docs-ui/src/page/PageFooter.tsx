'use client';
import type { PageLink } from '@vitrine/docs-core';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { clickEvent } from '../analytics/click-event.js';
import { useDocs } from '../context/docs-context.js';
import { withBreaks } from '../base/with-breaks.js';
import { usePage } from '../context/page-context.js';
import { FeedbackArea } from '../feedback/FeedbackArea.js';
import { Icon } from '../icons/Icon.js';

function Neighbour({ rel, label, link }: { rel: string; label: string; link: PageLink }) {
  return (
    <a className="vt-card" rel={rel} href={link.href} {...clickEvent('pagination', rel)}>
      <small>{link.group ? `${label} · ${link.group}` : label}</small>{' '}
      <span>{withBreaks(link.title)}</span>
    </a>
  );
}

export function PageFooter(): React.JSX.Element {
  const t = useTranslate();
  const { editUrl, lastUpdated, previous, next } = usePage().page;
  const { host } = useDocs();
  React.useEffect(() => {
    const { connection } = navigator as { connection?: { saveData: boolean } };
    // A finger gives no warning of the link that it is heading for, and this is the likeliest.
    if (next && navigator.maxTouchPoints && !connection?.saveData) host.prefetch?.(next.href);
  }, [host, next]);

  return (
    <div className="vt-page-foot">
      <FeedbackArea />
      {editUrl && (
        <a className="vt-button" href={editUrl} {...clickEvent('edit-page')} rel="noopener">
          <Icon name="edit" />
          {t('page.edit')}
        </a>
      )}
      {lastUpdated && <time dateTime={lastUpdated.date}>{lastUpdated.text}</time>}
      {(previous ?? next) && (
        <nav className="vt-cards" aria-label={t('page.pagination')}>
          {previous && <Neighbour rel="prev" label={t('page.previous')} link={previous} />}
          {next && <Neighbour rel="next" label={t('page.next')} link={next} />}
        </nav>
      )}
    </div>
  );
}
