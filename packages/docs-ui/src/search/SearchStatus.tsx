'use client';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import * as React from 'react';
import type { Results } from './use-results.js';

/** A screen reader is still echoing keys until the reader pauses. */
const ANNOUNCE_AFTER_MS = 400;

interface SearchStatusProps {
  found: Results;
  query: string;
  /** Given while the search is narrowed. */
  onWiden?(): void;
}

/** Announces the count, and shows why there is no list when there is none. */
export function SearchStatus({ found, query, onWiden }: SearchStatusProps): React.JSX.Element {
  const { status, total } = found;
  const t = useLazyTranslate();

  let summary = '';
  if (query && status === 'ready') {
    const key = ['search.none', 'search.one'][total] ?? 'search.count';
    summary = t(key, { count: total, query });
  }
  const [announced, setAnnounced] = React.useState('');
  React.useEffect(() => {
    const timer = setTimeout(() => setAnnounced(summary), summary ? ANNOUNCE_AFTER_MS : 0);
    return () => clearTimeout(timer);
  }, [summary]);

  return (
    <>
      <div className="vt-hidden" role="status">
        {announced}
      </div>
      {status === 'failed' && (
        <div className="vt-search-note" role="alert">
          <strong>{t('search.failed')}</strong>
          <p>{t('search.failedHint')}</p>
          <button type="button" className="vt-button" data-outlined onClick={found.retry}>
            {t('search.retry')}
          </button>{' '}
          <button
            type="button"
            className="vt-button"
            data-outlined
            onClick={() => location.reload()}
          >
            {t('search.reload')}
          </button>
        </div>
      )}
      {query && total === 0 && status !== 'failed' && (
        <div className="vt-search-note">
          {found.query ? (
            <>
              <strong>{t('search.none', { query: found.query })}</strong>
              <p>{t(onWiden ? 'search.narrowedHint' : 'search.noneHint')}</p>
              {onWiden && (
                <button type="button" className="vt-button" data-outlined onClick={onWiden}>
                  {t('search.widen')}
                </button>
              )}
            </>
          ) : (
            <p>{t('search.loading')}</p>
          )}
        </div>
      )}
    </>
  );
}
