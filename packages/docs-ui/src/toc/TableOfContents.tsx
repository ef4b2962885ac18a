'use client';
import type { TocEntry } from '@vitrine/docs-core';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { withBreaks } from '../base/with-breaks.js';
import { useDocs } from '../context/docs-context.js';
import { usePage } from '../context/page-context.js';
import { Slot } from '../context/Slot.js';
import { Icon } from '../icons/Icon.js';
import { useActiveHeading } from './use-active-heading.js';

interface TableOfContentsProps {
  entries: TocEntry[];
}

function Entries({ entries, activeId }: TableOfContentsProps & { activeId?: string }) {
  const { page } = usePage();
  return (
    <ul className="vt-toc-list" lang={page.contentLanguage}>
      {entries.map(({ id, text, depth }) => (
        <li key={id} data-depth={depth}>
          <a
            href={`#${encodeURIComponent(id)}`}
            aria-current={id === activeId ? 'location' : undefined}
          >
            {withBreaks(text)}
          </a>
        </li>
      ))}
    </ul>
  );
}

/** The column beside the article, which follows the scroll. */
export function TableOfContents({ entries }: TableOfContentsProps): React.JSX.Element | null {
  const t = useTranslate();
  const { slots } = useDocs().client;
  const activeId = useActiveHeading(entries);
  const ref = React.useRef<HTMLElement>(null);

  React.useEffect(() => {
    const column = ref.current;
    const entry = column?.querySelector<HTMLElement>('[aria-current]');
    // `scrollIntoView` could move the page too.
    if (column && entry) column.scrollTop = entry.offsetTop - column.clientHeight / 2;
  }, [activeId]);

  if (entries.length === 0 && !slots?.TableOfContents) return null;
  return (
    <nav ref={ref} className="vt-toc" aria-label={t('page.onThisPage')}>
      <Slot name="TableOfContents">
        {entries.length > 0 && (
          <>
            <p>{t('page.onThisPage')}</p>
            <Entries entries={entries} activeId={activeId} />
          </>
        )}
      </Slot>
    </nav>
  );
}

/** What a narrow screen has in place of the column. */
export function InlineTableOfContents({ entries }: TableOfContentsProps): React.JSX.Element | null {
  const t = useTranslate();
  if (entries.length < 2) return null;
  return (
    <details className="vt-toc-inline">
      <summary>
        {t('page.onThisPage')}
        <Icon name="chevronDown" />
      </summary>
      <Entries entries={entries} />
    </details>
  );
}
