'use client';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { CopyButton } from '../code/CopyButton.js';

async function fetchText(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response.text();
}

/** Copies or opens a page's Markdown twin. */
export function CopyPage({ markdownUrl }: { markdownUrl: string }): React.JSX.Element {
  const t = useTranslate();
  return (
    <div className="vt-copy-page">
      <CopyButton key={markdownUrl} text={() => fetchText(markdownUrl)}>
        {t('markdown.copy')}
      </CopyButton>
      <a className="vt-button" href={markdownUrl} aria-label={t('markdown.view')}>
        Markdown
      </a>
    </div>
  );
}
