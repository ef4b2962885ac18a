'use client';
import type { PageTab } from '@vitrine/docs-core';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';

/** Each tab is a page of its own, so these are links. */
export function PageTabs({ tabs }: { tabs: PageTab[] }): React.JSX.Element {
  const t = useTranslate();
  return (
    <nav className="vt-page-tabs" aria-label={t('api.tabs.label')}>
      {tabs.map(({ title, href, current }) => (
        <a key={href} href={href} aria-current={current && 'page'}>
          {title}
        </a>
      ))}
    </nav>
  );
}
